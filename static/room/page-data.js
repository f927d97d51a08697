/** What the server wrote into the page. It imports nothing, so that the early modules can use it. */

/** @import {Game} from "./net/protocol.js" */

/**
 * @typedef {object} PageData
 * @property {string} code the room's
 * @property {string} game the room's game when the page was served
 * @property {Record<string, any>} options its options then
 * @property {Game[]} games
 * @property {Record<string, [title: string, advice: string]>} endings by error code
 * @property {boolean} push whether the server sends Web Push
 */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {PageData} */
export const page = JSON.parse(byId("page-data").textContent ?? "");
