/** The room's buttons, and sending the commands behind them. */

import { h } from "../lib/dom.js";
import { errorMessage } from "../lib/errors.js";
import { icon } from "../lib/icons.js";
import { toast } from "../lib/toast.js";

/** @import {Connection} from "./net/connection.js" */

/**
 * Send a command, and show the reason if it is refused.
 * @param {Connection} connection
 * @param {string} type
 * @param {object} [fields]
 * @returns {Promise<any>} the ack, or null
 */
export function sendCommand(connection, type, fields) {
  return connection.send(type, fields).catch((refusal) => {
    toast(errorMessage(refusal), "bad");
    return null;
  });
}

/**
 * A button that ignores further presses until its work is done.
 * @param {string} label
 * @param {() => unknown} work
 * @param {{icon?: import("../lib/icons.js").IconName, kind?: string, key?: string}} [look]
 */
export function button(label, work, { icon: name, kind = "", key = label } = {}) {
  let busy = false;
  const onclick = async () => {
    if (busy) return;
    busy = true;
    await Promise.resolve(work()).finally(() => {
      busy = false;
    });
  };
  const attributes = { type: "button", class: `button ${kind}`, "data-key": key };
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
