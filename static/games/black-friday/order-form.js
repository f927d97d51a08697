/** The standing order of Black Friday: the gifts in order of preference. An `OrderForm`. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { moveButtons } from "../../lib/reorder.js";
import { caption, switchControl } from "../../lib/settings.js";
import { COLOURS, chipIcon } from "./pieces/chips.js";
import { CHIP_NAMES, guideInBrief } from "./text/chips.js";

/** @import {Colour, View} from "./types.js" */
/** @typedef {{type: string, colours: Colour[], sets_first: boolean}} Order */
/** @typedef {import("../../table/contract.js").OrderForm<View, Order>} Form */

export const title = gettext("The gifts you prefer");

export const explanation = gettext(
  "Wherever you stop, you take the gift that is highest on this list.",
);

/** @type {Form["applies"]} */
export const applies = () => true;

/** @type {Form["firstOrder"]} */
export const firstOrder = () => ({ type: "preference", colours: COLOURS, sets_first: true });

/** @type {Form["fields"]} */
export function fields(view, order, change) {
  const scores = guideInBrief(view.guide);
  const rows = order.colours.map((colour) =>
    h(
      "li",
      { class: "order-row" },
      chipIcon(colour),
      caption(CHIP_NAMES[colour], scores[colour]),
      moveButtons(order.colours, colour, CHIP_NAMES[colour], (colours) => change({ colours })),
    ),
  );
  return [
    switchControl(
      { label: gettext("First a colour that my set lacks"), help: scores.sets },
      order.sets_first,
      (sets_first) => change({ sets_first }),
    ),
    h("ol", { class: "order-fields", "aria-label": title }, rows),
  ];
}
