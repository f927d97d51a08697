/** Top Race's finale: the secret bets are turned over, and each player's money is counted up. */

import { card, flipFaceUp } from "../../../lib/card.js";
import { h } from "../../../lib/dom.js";
import { formatMoney, formatOrdinal, gettext, pgettext } from "../../../lib/i18n.js";
import { carPiece } from "../../../road/markers.js";
import { countUp } from "../../../table/finale/count-up.js";
import { piece } from "../standings.js";
import { formatGain, formatPayout } from "../text/money.js";

/** @import {Tally} from "../../../table/finale/count-up.js" */
/** @import {Account, AccountEntry, View} from "../types.js" */

/** @type {import("../../../table/contract.js").Finale<View>} */
export const finale = {
  replaces: ["account"],
  play(stage, scene) {
    const { accounts, options } = scene.view;
    return countUp(stage, scene, {
      opening: gettext("Time to turn over the bets"),
      piece,
      tally: (seat) => tally(/** @type {Account[]} */ (accounts)[seat], options.stockmarket),
      format: formatMoney,
      unit: 1000,
      sound: "card",
    });
  },
};

/** @type {(account: Account, stockmarket: boolean) => Tally} */
function tally({ cash, bets, prizes, shares }, stockmarket) {
  const winnings = [...prizes, ...shares].reduce((sum, { amount }) => sum + amount, 0);
  const label = stockmarket ? pgettext("money", "Shares") : pgettext("money", "Prizes");
  const winningsCell = h("dd", { class: "numeral unseen" }, formatGain(winnings));
  const betCards = bets.map(betCard);
  let total = cash + winnings;
  return {
    element: h(
      "div",
      { class: "tr-finale" },
      h(
        "dl",
        {},
        [h("dt", {}, gettext("Cash")), h("dd", { class: "numeral" }, formatMoney(cash))],
        [h("dt", {}, label), winningsCell],
      ),
      h(
        "div",
        { class: "tr-finale-bets" },
        betCards.map(({ element }) => element),
      ),
    ),
    start: cash,
    steps: [
      { show: () => winningsCell.classList.remove("unseen"), total },
      ...bets.map(({ amount }, index) => {
        total += amount;
        return { show: betCards[index].turnOver, total };
      }),
    ],
  };
}

/**
 * A bet, face down: the car, where it finished, and below the card what that pays.
 * @param {AccountEntry} bet
 */
function betCard({ car, place, amount, odds = 1 }) {
  const face = card(
    [
      h("span", { class: "piece" }, carPiece(car)),
      h("b", { class: "numeral" }, formatOrdinal(place)),
      odds > 1 && place === 1 && h("b", { class: "tr-finale-odds" }, `×${odds}`),
    ],
    { class: "face-down" },
  );
  const payout = h(
    "b",
    { class: `numeral unseen ${amount < 0 ? "loss" : "gain"}` },
    amount > 0 ? `+${formatPayout(amount)}` : formatPayout(amount),
  );
  return {
    element: h("div", {}, face, payout),
    turnOver() {
      flipFaceUp(face);
      payout.classList.remove("unseen");
    },
  };
}
