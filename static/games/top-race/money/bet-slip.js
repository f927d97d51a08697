/** The bet slip: a table of what each bet pays for each final place. */

import { h } from "../../../lib/dom.js";
import { formatOrdinal, gettext, pgettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { carTag } from "../icons.js";
import { formatPayout } from "../text/money.js";

/** @import {Payouts, View} from "../types.js" */

export const BET_SLIP_LABEL = gettext("Bet slip");

/**
 * @param {Payouts} payouts
 * @param {(string | undefined)[]} bets the car on each row
 * @param {object} [options]
 * @param {number} [options.currentRow] the one being filled in
 * @param {(number | undefined)[]} [options.odds] by row: what the sum for first place is multiplied by
 * @param {number} [options.sealedRows] so many bets are placed, but secret
 * @param {string} [options.prizeLabel] adds a row with the prizes, under this name
 */
export function betSlip(payouts, bets, { currentRow, odds = [], sealedRows = 0, prizeLabel } = {}) {
  const places = payouts.bets[0].map((_, index) =>
    h("th", { scope: "col" }, formatOrdinal(index + 1)),
  );
  const betRows = payouts.bets.map(([first, ...others], index) =>
    h(
      "tr",
      { "aria-current": index === currentRow },
      // Translators: the first, second or third bet of a race. It has room for five characters.
      h("th", { scope: "row" }, pgettext("row of the slip", "Bet {number}", { number: index + 1 })),
      h(
        "td",
        {},
        h(
          "span",
          { class: "tr-bet-slip-car" },
          bets[index] ? carTag(bets[index]) : index < sealedRows && icon("lock"),
        ),
      ),
      [first * (odds[index] ?? 1), ...others].map(payoutCell),
    ),
  );
  const prizeRow =
    prizeLabel &&
    h("tr", {}, h("th", { scope: "row", colspan: 2 }, prizeLabel), payouts.prizes.map(payoutCell));
  return h(
    "div",
    { class: "tr-bet-slip" },
    h(
      "table",
      { "aria-label": BET_SLIP_LABEL },
      h("thead", {}, h("tr", {}, h("th", { colspan: 2 }, BET_SLIP_LABEL), places)),
      h("tbody", {}, betRows, prizeRow),
    ),
  );
}

/** @param {View} view */
export const prizeLabel = ({ options }) =>
  options.stockmarket
    ? pgettext("row of prizes", "One share")
    : pgettext("row of prizes", "Owner gets");

/** @param {number} amount */
const payoutCell = (amount) => h("td", { class: amount < 0 ? "loss" : "" }, formatPayout(amount));

/** @type {import("../../../table/live-dialog.js").LiveDialog<View>} */
export const betSlipDialog = {
  title: gettext("What each place pays"),
  className: "tr-bet-slip-dialog",
  facts: ({ view }) => view.me?.bets,
  draw: ({ view }) =>
    betSlip(view.payouts, view.me?.bets ?? [], {
      prizeLabel: prizeLabel(view),
      odds: view.me?.bet_odds,
    }),
};
