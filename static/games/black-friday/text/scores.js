/** A lap and its scores in words. */

import {
  formatList,
  formatNumber,
  formatOrdinal,
  gettext,
  joinWithCommas,
  pgettext,
} from "../../../lib/i18n.js";
import { COLOUR_NAMES } from "./chips.js";

/** @import { LapScore } from "../types.js" */

/** @type {Record<string, string>} */
const SOURCES = { ...COLOUR_NAMES, sets: pgettext("source of points", "sets") };

/** @param {number} points */
export const formatGain = (points) => formatNumber(points, { signDisplay: "always" });

/** @type {(lap: number, laps: number) => string} */
export const lapLabel = (lap, laps) => gettext("Lap {lap} of {laps}", { lap, laps });

/**
 * A shopper's place in the race home: "joint 2nd, home".
 * @param {LapScore} score
 */
export function finishLabel({ place, tied, home_turn, space, by_last_card, last_card = 0 }) {
  const ordinal = formatOrdinal(place);
  const parts = [
    tied ? gettext("joint {place}", { place: ordinal }) : ordinal,
    home_turn ? pgettext("where a shopper ended", "home") : gettext("space {space}", { space }),
  ];
  if (by_last_card) parts.push(gettext("last card {card}", { card: last_card }));
  return joinWithCommas(parts);
}

/**
 * How a lap's score adds up: "5 points for green and 15 points for sets, tripled".
 * @param {LapScore} score
 */
export function scoreSum({ points, multiplier }) {
  const terms = Object.entries(points).flatMap(([key, value]) =>
    // Translators: points for a gift's colour, or for "sets", as in "+5 for yellow".
    value ? gettext("{gain} for {source}", { gain: formatGain(value), source: SOURCES[key] }) : [],
  );
  if (!terms.length) return gettext("no points");
  const sum = formatList(terms);
  if (multiplier === 1) return sum;
  return multiplier === 2 ? gettext("{sum}, doubled", { sum }) : gettext("{sum}, tripled", { sum });
}
