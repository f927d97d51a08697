/** Sums of money in the short and signed forms that the board uses. */

import { formatMoney, formatNumber, gettext, pgettext } from "../../../lib/i18n.js";

const MILLION = 1_000_000;

/**
 * With a sign, unless it is zero: "+$90,000".
 * @param {number} amount
 */
export const formatGain = (amount) => formatMoney(amount, { signDisplay: "exceptZero" });

/**
 * In thousands or millions: "$40k", "$1.05M". `Intl`'s compact notation will not do, since it leaves
 * thousands unshortened in some languages, and these sums have to fit on small buttons.
 * @param {number} amount
 * @returns {string}
 */
export function formatShortMoney(amount) {
  if (amount < 0) return `−${formatShortMoney(-amount)}`;
  if (amount < MILLION) {
    // Translators: {sum} is a number of thousands, and {currency} is "$". The button has room for
    // about five characters.
    return pgettext("short sum", "{currency}{sum}k", { currency: "$", sum: amount / 1000 });
  }
  const sum = formatNumber(amount / MILLION, { maximumFractionDigits: 2 });
  // Translators: {sum} is a number of millions, such as "1.05".
  return pgettext("short sum", "{currency}{sum}M", { currency: "$", sum });
}

/**
 * In thousands and without the currency, for the bet slip: "−30k".
 * @param {number} amount
 */
export const formatPayout = (amount) =>
  // Translators: thousands, in a table cell that has room for about four characters.
  amount ? pgettext("short sum", "{thousands}k", { thousands: amount / 1000 }) : "0";

/** @param {number} cost of a trade; negative if it sells for more than it buys */
export function tradeCost(cost) {
  const args = { amount: formatMoney(Math.abs(cost)) };
  return cost < 0 ? gettext("You receive {amount}.", args) : gettext("You pay {amount}.", args);
}
