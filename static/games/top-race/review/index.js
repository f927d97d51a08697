/** Top Race in a review or a hint: the `ReviewModule` of table/contract.js. */

import { colourOf } from "../../../lib/colours.js";
import { gettext, pgettext } from "../../../lib/i18n.js";
import { chartLine } from "../../../road/markers.js";
import { carsOf } from "../selectors.js";
import { formatShortMoney as format } from "../text/money.js";
import { auctionDifferences, betDifferences, tradeDifferences } from "./money-reasons.js";
import { raceDifferences } from "./race-reasons.js";

export { picture, sketch } from "./drawing.js";
export { nameMove } from "./names.js";

/** @import {Review} from "./types.js" */

/** @type {Record<string, Review["differences"]>} by phase */
const MONEY_DIFFERENCES = {
  auction: auctionDifferences,
  bet: betDifferences,
  trade: tradeDifferences,
};

/** @type {Review["differences"]} */
export const differences = (better, worse, position) =>
  (MONEY_DIFFERENCES[position.view.phase] ?? raceDifferences)(better, worse, position);

/** @type {Review["stage"]} */
export function stage({ phase, played, seat, bets_placed: bets }) {
  if (phase === "auction") return pgettext("stage of a game", "Auction");
  if (phase === "trade") return pgettext("stage of a game", "Trade");
  if (phase === "bet") return pgettext("stage of a game", "Bet {number}", { number: bets + 1 });
  const number = played[seat ?? 0].length + Number(phase === "play");
  return pgettext("stage of a game", "Card {number}", { number });
}

/** A player's line is that of their first car, as their piece is. @type {Review["seatLine"]} */
export const seatLine = (view, seat) => chartLine(carsOf(view, seat)[0] ?? colourOf(seat));

/** @type {Review["statistics"]} */
export const statistics = {
  auction_spending: { label: gettext("Paid for cars"), format },
  best_car_profit: { label: gettext("Best profit on one car"), format },
  bet_winnings: { label: gettext("Won on bets"), format },
  bet_losses: { label: gettext("Lost on bets"), format },
  winning_shares: { label: gettext("Shares in the winning car") },
  losing_shares: { label: gettext("Shares in the last car") },
  steps_for_rivals: { label: gettext("Steps given to rivals’ cars") },
  steps_blocked: { label: gettext("Steps lost to a blocked road") },
  cars_forced_off: { label: gettext("Cars forced off the road") },
  bids: { label: gettext("Bids made") },
  undos: { label: gettext("Moves taken back") },
};
