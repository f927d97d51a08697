/** The game's terms, and the figures that many of its sentences hold. */

import { formatChance, formatList, gettext, ngettext, pgettext } from "../../../lib/i18n.js";
import { UPGRADE_NAMES } from "../garage/names.js";

/** @import {NextCorner, Range} from "../types.js" */

/** @type {Record<string, string>} */
const CARD_NAMES = { ...UPGRADE_NAMES, stress: gettext("Stress"), turbo: gettext("Turbo") };
const GEARS = [gettext("1st gear"), gettext("2nd gear"), gettext("3rd gear"), gettext("4th gear")];

/** @param {string} card */
export const cardName = (card) => CARD_NAMES[card] ?? card;

/** @param {string[]} cards */
export const cardList = (cards) => formatList(cards.map(cardName));

/** @param {string[]} cards */
export const cardSum = (cards) => cards.map(cardName).join(" + ");

/** @param {number} gear */
export const gearName = (gear) => GEARS[gear - 1];

/** @type {(range: Range) => string} */
export const shortRange = ([low, high]) => (low === high ? `${low}` : `${low}–${high}`);

/** In a sentence, where a dash would let the line break in mid-range. @type {(range: Range) => string} */
export const longRange = ([low, high]) =>
  low === high ? `${low}` : pgettext("range of numbers", "{low} to {high}", { low, high });

/** @param {number} chance */
export const spinLabel = (chance) =>
  chance === 1
    ? gettext("Certain spin")
    : gettext("{chance} spin", { chance: formatChance(chance) });

/** @param {NextCorner} corner */
export const nextCornerText = (corner) =>
  corner
    ? ngettext(
        "Next corner: limit {limit}, in {count} space.",
        "Next corner: limit {limit}, in {count} spaces.",
        corner.distance,
        { limit: corner.limit },
      )
    : gettext("No corner is left.");

/** Join whole sentences, leaving out what is not one. @param {...unknown} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** Join labels that each stand alone, leaving out what is not one. @param {...unknown} parts */
export const labels = (...parts) => parts.filter(Boolean).join(" · ");
