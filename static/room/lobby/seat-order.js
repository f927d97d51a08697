/** An option that puts the seats in an order: drawn by lot, or arranged by the host. */

import { h } from "../../lib/dom.js";
import { gettext, joinWithCommas } from "../../lib/i18n.js";
import { isolate, nameTag } from "../../lib/names.js";
import { moveButtons } from "../../lib/reorder.js";
import { radioControl, shownSetting } from "../../lib/settings.js";

/** @import {Option} from "../net/protocol.js" */

/**
 * @param {Option} option
 * @param {number[] | null} order
 * @param {string[]} names by seat
 */
export const shownSeatOrder = (option, order, names) =>
  shownSetting(
    option,
    order ? joinWithCommas(order.map((seat) => isolate(names[seat]))) : gettext("Drawn at random"),
  );

/**
 * @param {Option} option
 * @param {number[] | null} order
 * @param {string[]} names by seat
 * @param {import("../../lib/settings.js").Change} change
 */
export function seatOrderControl(option, order, names, change) {
  const modes = radioControl(
    option,
    [
      [false, gettext("Drawn at random")],
      [true, gettext("Arranged by you")],
    ],
    order !== null,
    (arranged) => change(arranged ? [...names.keys()] : null),
  );
  if (!order) return modes;

  const rows = order.map((seat, place) =>
    h(
      "li",
      {},
      h("b", {}, place + 1),
      nameTag(names[seat]),
      moveButtons(order, seat, isolate(names[seat]), change),
    ),
  );
  return h("div", {}, modes, h("ol", { class: "seat-order", "aria-label": option.label }, rows));
}
