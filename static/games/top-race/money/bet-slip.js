/** The bet slip, and choosing a car to put on it. */

import { controlButton, moveFocusByArrows } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { ordinal } from "../../../lib/words.js";
import { carTag } from "../icons.js";
import { words } from "../words.js";

/** @import {Prompt} from "../../../table/contract.js" */
/** @import {Choice, Gestures, Payouts, View} from "../types.js" */

/**
 * @param {Payouts} payouts
 * @param {(string | undefined)[]} bets the car on each row
 * @param {{current?: number, prizes?: string}} [extras] the row being filled in; a name for a
 *   further row, with the prizes
 */
export function slip(payouts, bets, { current, prizes } = {}) {
  /** @param {number} amount */
  const cell = (amount) => h("td", { class: amount < 0 ? "loss" : "" }, words.payout(amount));
  const places = payouts.bets[0].map((_, index) => h("th", { scope: "col" }, ordinal(index + 1)));
  const rows = payouts.bets.map((amounts, index) =>
    h(
      "tr",
      { "aria-current": index === current },
      h("th", { scope: "row" }, words.bet.row(index + 1)),
      h("td", {}, h("span", { class: "tr-bet-slip-car" }, bets[index] && carTag(bets[index]))),
      amounts.map(cell),
    ),
  );
  const prizeRow =
    prizes && h("tr", {}, h("th", { scope: "row", colspan: 2 }, prizes), payouts.prizes.map(cell));
  return h(
    "div",
    { class: "tr-bet-slip" },
    h(
      "table",
      { "aria-label": words.bet.slip },
      h("thead", {}, h("tr", {}, h("th", { colspan: 2 }, words.bet.slip), places)),
      h("tbody", {}, rows, prizeRow),
    ),
  );
}

/** @type {import("../../../table/live-dialog.js").LiveDialog<View>} */
export const sheet = {
  title: words.bet.caption,
  className: "tr-bet-slip-dialog",
  facts: ({ view }) => view.me?.bets,
  draw({ view: { payouts, me, options } }) {
    const prizes = options.stockmarket ? words.bet.share : words.bet.prize;
    return slip(payouts, me?.bets ?? [], { prizes });
  },
};

/** @type {(view: View, prompt: Prompt | null, choice: Choice, on: Gestures) => Element} */
export function desk(view, prompt, choice, on) {
  const sealed = view.me?.sealed;
  const picked = sealed?.car ?? choice.car;
  /** @param {string} [car] */
  const betOn = (car) => prompt?.actions.find((action) => action.car === car);
  const cars = view.order.map((car, index) =>
    controlButton(
      car,
      [carTag(car), h("small", {}, view.cars[car].place ? words.status.home : ordinal(index + 1))],
      betOn(car) && (() => on.choose({ car })),
      { "aria-pressed": car === picked, "data-autofocus": true },
    ),
  );
  const action = betOn(picked);
  const label = sealed ? words.bet.sealed : picked ? words.bet.place(picked) : words.move.chooseCar;
  const group = { role: "group", "aria-label": words.bet.cars, onkeydown: moveFocusByArrows };
  return h(
    "div",
    { class: "tr-betting" },
    slip(view.payouts, [...(view.me?.bets ?? []), picked], { current: view.bets_placed }),
    h("div", { class: "tr-car-picker", ...group }, cars),
    controlButton("commit", label, action && (() => on.send([action])), {
      class: `button ${picked ? "primary" : "tr-placeholder"}`,
    }),
  );
}
