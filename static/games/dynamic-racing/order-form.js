/** The standing order of Dynamic Racing: a way to end the turn. An `OrderForm`. */

import { gettext, joinWithCommas, pgettext } from "../../lib/i18n.js";
import { radioControl } from "../../lib/settings.js";

/** @import {View} from "./types.js" */
/** @typedef {{type: string, extra_spaces: string, discard: string[]}} Order */
/** @typedef {import("../../table/contract.js").OrderForm<View, Order>} Form */

const DISCARDS = [[], ["0"], ["0", "1"], ["0", "1", "2"]];

export const title = gettext("How your turns end");

export const explanation = gettext(
  "Your turns end by themselves, with full cooling and no acceleration. Near the finish you are asked.",
);

/** @type {Form["applies"]} */
export const applies = ({ phase, seat, cars }) =>
  phase !== "draft" && seat !== null && !cars[seat].finish_round;

/** @type {Form["firstOrder"]} */
export const firstOrder = () => ({ type: "end_turns", extra_spaces: "free", discard: [] });

/** @type {Form["fields"]} */
export const fields = (_view, order, change) => [
  radioControl(
    { label: gettext("Take a slipstream or adrenaline"), look: "presets" },
    [
      ["free", gettext("When it costs no Turbo")],
      ["no_spin", gettext("Whenever I would not spin")],
      ["never", gettext("Never")],
    ],
    order.extra_spaces,
    (extra_spaces) => change({ extra_spaces }),
  ),
  radioControl(
    { label: gettext("Discard these speed cards") },
    DISCARDS.map((cards) => [
      cards,
      cards.length ? joinWithCommas(cards) : pgettext("cards to discard", "None"),
    ]),
    DISCARDS.find((cards) => cards.join() === order.discard.join()),
    (discard) => change({ discard }),
  ),
];
