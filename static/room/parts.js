/** Small pieces that every part of the room is built from. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { redraw } from "../lib/redraw.js";
import { toast } from "../lib/toast.js";
import { page } from "./page-data.js";
import { words } from "./words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Connection} from "./net/connection.js" */
/** @import {Game, State} from "./net/protocol.js" */

/** @param {State} state */
export const gameOf = ({ room }) =>
  /** @type {Game} */ (page.games.find(({ id }) => id === room.game));

/** @param {State} state */
export const isHost = ({ you, room }) => you !== null && you === room.host;

/** @type {(state: State, member: string | null) => string | null} */
export const nameOf = ({ room }, member) =>
  [...room.seats, ...room.watchers].find(({ id }) => id === member)?.name ?? null;

/** @param {State} state */
export const ownName = (state) => nameOf(state, state.you);

/**
 * A function that fills an element from its arguments, whenever they have changed.
 * @template {any[]} Inputs
 * @param {Element} element
 * @param {(...inputs: Inputs) => Child | Child[]} draw
 * @returns {(...inputs: Inputs) => void}
 */
export function redrawn(element, draw) {
  return (...inputs) => redraw(element, inputs, () => draw(...inputs));
}

/**
 * Send a command, and show the reason if it is refused.
 * @param {Connection} connection
 * @param {string} type
 * @param {object} [fields]
 * @returns {Promise<any>} the ack, or null
 */
export function attempt(connection, type, fields) {
  return connection.send(type, fields).catch((refusal) => {
    toast(words.refusal(refusal), "bad");
    return null;
  });
}

/**
 * A button that ignores further presses until its work is done.
 * @param {string} label
 * @param {() => unknown} work
 * @param {{icon?: import("../lib/icons.js").IconName, kind?: string, key?: string,
 *   disabled?: boolean}} [look]
 */
export function button(label, work, { icon: name, kind = "", key = label, disabled } = {}) {
  let busy = false;
  const onclick = async () => {
    if (busy) return;
    busy = true;
    await Promise.resolve(work()).finally(() => {
      busy = false;
    });
  };
  const attributes = { type: "button", class: `button ${kind}`, "data-key": key, disabled };
  return h("button", { ...attributes, onclick }, name && icon(name), label);
}

/**
 * A link that opens in another tab, so that the player stays at the table.
 * @param {string} label
 * @param {string} href
 * @param {import("../lib/icons.js").IconName} name
 */
export const linkButton = (label, href, name) =>
  h("a", { class: "button", href, target: "_blank", "data-key": href }, icon(name), label);

/** @param {string} code */
export const groupedCode = (code) => code.replace(/(.{3})(?=.)/g, "$1 ");
