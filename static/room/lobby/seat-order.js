/** An option that puts the seats in an order: drawn by lot, or arranged by the host. */

import { announce } from "../../lib/announce.js";
import { h } from "../../lib/dom.js";
import { formatList, gettext } from "../../lib/i18n.js";
import { iconButton } from "../../lib/icons.js";
import { isolate, nameTag } from "../../lib/names.js";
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
    order
      ? formatList(
          order.map((seat) => isolate(names[seat])),
          { type: "unit" },
        )
      : gettext("Drawn at random"),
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

  /**
   * @param {number} from
   * @param {-1 | 1} step
   */
  const mover = (from, step) => {
    const [seat, to] = [order[from], from + step];
    const possible = to in order;
    const label =
      step < 0
        ? gettext("Move {name} up", { name: isolate(names[seat]) })
        : gettext("Move {name} down", { name: isolate(names[seat]) });
    const control = iconButton(step < 0 ? "up" : "down", label, async () => {
      if (!possible || !(await change(order.with(from, order[to]).with(to, seat)))) return;
      announce(
        gettext("{name} is now {place} of {count}.", {
          name: isolate(names[seat]),
          place: to + 1,
          count: order.length,
        }),
      );
    });
    // Not `disabled`, which would drop the focus on reaching the end of the list.
    control.setAttribute("aria-disabled", String(!possible));
    control.dataset.key = `${option.label} seat ${seat} ${step}`;
    return control;
  };

  const rows = order.map((seat, place) =>
    h("li", {}, h("b", {}, place + 1), nameTag(names[seat]), mover(place, -1), mover(place, 1)),
  );
  return h("div", {}, modes, h("ol", { class: "seat-order", "aria-label": option.label }, rows));
}
