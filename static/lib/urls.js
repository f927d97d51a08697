/** Addresses follow from this file's own, so the site works at any host and under any sub-path. */

const STATIC = new URL("../", import.meta.url);
const ROOT = new URL("../../", STATIC);

/** The release that this page was loaded from. */
export const BUILD = STATIC.pathname.split("/").at(-2) ?? "";

/** @param {string} path without a leading slash, such as `api/games` */
export const siteUrl = (path) => new URL(path, ROOT).href;

/** @param {string} code a room's */
export const socketUrl = (code) => siteUrl(`ws/${code}`).replace(/^http/, "ws");

/** @param {string} path within the static folder */
export const staticUrl = (path) => new URL(path, STATIC).href;
