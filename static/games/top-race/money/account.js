/** How a player's final sum was made, for the results. */

import { formatMoney, formatOrdinal, gettext } from "../../../lib/i18n.js";
import { carName } from "../text/cars.js";
import { formatGain } from "../text/money.js";

/** @import {AccountEntry, Game} from "../types.js" */

/** @type {Game["account"]} */
export function account({ accounts }, seat) {
  if (!accounts) return { score: "", lines: [] };
  const { cash, trading, bets, prizes, shares, total } = accounts[seat];
  const lines = [
    { label: gettext("Cash"), value: formatMoney(cash - (trading ?? 0)) },
    ...(trading === undefined ? [] : [gainLine(gettext("Buying and selling"), trading)]),
    ...bets.map((bet, index) => gainLine(betLabel(bet, index + 1), bet.amount)),
    ...prizes.map((prize) => gainLine(prizeLabel(prize), prize.amount)),
    ...shares.map((holding) => gainLine(sharesLabel(holding), holding.amount)),
  ];
  return { score: formatMoney(total), lines };
}

/** @type {(label: string, amount: number) => {label: string, value: string}} */
const gainLine = (label, amount) => ({ label, value: formatGain(amount) });

/** @param {AccountEntry} entry */
const carAndPlace = ({ car, place }) => ({ car: carName(car), place: formatOrdinal(place) });

/** @type {(bet: AccountEntry, number: number) => string} */
function betLabel(bet, number) {
  const args = { number, odds: bet.odds ?? 1, ...carAndPlace(bet) };
  if (args.odds > 1 && bet.place === 1)
    return gettext("Bet {number}: {car}, {place}, ×{odds}", args);
  // Translators: a line of the results. {place} is where the car finished, such as "2nd".
  return gettext("Bet {number}: {car}, {place}", args);
}

/** @param {AccountEntry} prize */
const prizeLabel = (prize) => gettext("Prize: {car}, {place}", carAndPlace(prize));

/** @param {AccountEntry} holding */
function sharesLabel(holding) {
  const args = { ...carAndPlace(holding), count: holding.count, value: formatMoney(holding.value) };
  // Translators: a line of the results: {count} shares in the car, each worth {value}.
  return gettext("{car}, {place}: {count} × {value}", args);
}
