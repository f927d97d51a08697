/** Top Race's awards in words, by the statistics of docs/games/top-race.md. */

import { formatMoney, gettext, ngettext, pgettext } from "../../../lib/i18n.js";

/** @param {number} amount */
const money = (amount) => ({ amount: formatMoney(amount) });

/** @type {import("../../../table/contract.js").AwardWords} */
export const awards = {
  bet_winnings: (amount) => ({
    title: pgettext("award", "Crystal ball"),
    text: gettext("Saw {amount} of winning bets coming.", money(amount)),
  }),
  bet_losses: (amount) => ({
    title: pgettext("award", "The bookie’s friend"),
    text: gettext("Donated {amount} in losing bets.", money(amount)),
  }),
  best_car_profit: (amount) => ({
    title: pgettext("award", "Used-car dealer"),
    text: gettext("Made {amount} on a single car.", money(amount)),
  }),
  winning_shares: (count) => ({
    title: pgettext("award", "Inside information"),
    text: ngettext(
      "Happened to hold {count} share in the winner.",
      "Happened to hold {count} shares in the winner.",
      count,
    ),
  }),
  losing_shares: (count) => ({
    title: pgettext("award", "Long-term investor"),
    text: ngettext(
      "Kept faith with {count} share in the last car.",
      "Kept faith with {count} shares in the last car.",
      count,
    ),
  }),
  cars_forced_off: (count) => ({
    title: pgettext("award", "Road hog"),
    text: ngettext(
      "Sent {count} car to admire the scenery.",
      "Sent {count} cars to admire the scenery.",
      count,
    ),
  }),
  steps_blocked: (count) => ({
    title: pgettext("award", "Rush hour"),
    text: ngettext(
      "Made {count} step vanish in traffic.",
      "Made {count} steps vanish in traffic.",
      count,
    ),
  }),
  steps_for_rivals: (count) => ({
    title: pgettext("award", "Chauffeur"),
    text: ngettext(
      "Drove rivals’ cars {count} step, unpaid.",
      "Drove rivals’ cars {count} steps, unpaid.",
      count,
    ),
  }),
  auction_spending: (amount) => ({
    title: pgettext("award", "Deep pockets"),
    text: gettext("Left {amount} with the auctioneer.", money(amount)),
  }),
  bids: (count) => ({
    title: pgettext("award", "Restless hand"),
    text: ngettext(
      "Bid {count} time, or was just waving.",
      "Bid {count} times, or was just waving.",
      count,
    ),
  }),
  undos: (count) => ({
    title: pgettext("award", "Second thoughts"),
    text: ngettext("Found reverse gear {count} time.", "Found reverse gear {count} times.", count),
  }),
};
