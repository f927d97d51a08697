/** What a plan or a reaction would do, in words. */

import {
  formatChance,
  formatList,
  formatNumber,
  gettext,
  ngettext,
  pgettext,
} from "../../../lib/i18n.js";
import { labels, longRange, sentences, shortRange, spinLabel } from "./terms.js";

/** @import {Action, Corner, Range} from "../types.js" */

/** @param {Corner[]} corners */
function cornerCosts(corners) {
  if (!corners.length) return gettext("No corner to cross.");
  const [low, high] = [0, 1].map((end) => corners.reduce((sum, { cost }) => sum + cost[end], 0));
  const args = {
    limits: formatList(corners.map(({ limit }) => `${limit}`)),
    cost: longRange([low, high]),
  };
  return high
    ? ngettext(
        "Limit {limits} costs {cost} Turbo.",
        "Limits {limits} cost {cost} Turbo.",
        corners.length,
        args,
      )
    : ngettext("Limit {limits} is free.", "Limits {limits} are free.", corners.length, args);
}

/** @param {Range} turbo */
const canPay = (turbo) => gettext("You can pay {turbo}.", { turbo: longRange(turbo) });

/** @param {any} preview of a plan, or of accelerating */
export const odds = ({ corners, cost, turbo, spin_chance: chance }) =>
  sentences(
    cornerCosts(corners),
    cost[1] && canPay(turbo),
    chance === 1 && gettext("You will spin."),
    chance > 0 &&
      chance < 1 &&
      gettext("Chance of a spin: {chance}.", { chance: formatChance(chance) }),
  );

/** @type {(preview: any, besides: number) => string} `besides` is Turbo spent before the corners */
export function priceLabel({ cost: asked, turbo, spin_chance: chance }, besides) {
  if (chance === 1) return spinLabel(chance);
  // The corners may ask for more than there is to spend.
  const [low, high] = asked.map((/** @type {number} */ each) => Math.min(each, turbo[1]));
  const cost = shortRange([low + besides, high + besides]);
  return labels(
    high + besides ? gettext("Spend {cost} Turbo", { cost }) : gettext("No Turbo needed"),
    chance && spinLabel(chance),
  );
}

/** @type {(speed: Range, gear: number) => string} */
export function driveLabel(range, gear) {
  const args = { speed: shortRange(range) };
  return [
    gettext("Drive {speed} in 1st gear", args),
    gettext("Drive {speed} in 2nd gear", args),
    gettext("Drive {speed} in 3rd gear", args),
    gettext("Drive {speed} in 4th gear", args),
  ][gear - 1];
}

/** @type {(preview: any, reachesFlag: boolean) => string} */
export const planOutlook = (preview, reachesFlag) =>
  sentences(
    // Translators: {outlook} is one or more whole sentences.
    gettext("If the road is clear: {outlook}", { outlook: odds(preview) }),
    reachesFlag && !preview.spin_chance && gettext("You reach the flag."),
  );

/** @param {any} preview */
export const planWarning = ({ cost, turbo }) =>
  gettext(
    "If the road is clear, you will spin: the corners ask for {cost} Turbo, and you can pay only {turbo}.",
    {
      cost: longRange(cost),
      turbo: longRange(turbo),
    },
  );

/** @type {(preview: any, price: number) => string} */
export const accelerationOutlook = (preview, price) =>
  sentences(
    price ? gettext("1 Turbo draws a card.") : gettext("Here, the draw is free."),
    odds(preview),
  );

/** @type {(action: Action, preview: any) => string} */
export function reactionTitle({ adrenaline, slipstream }, { spin, finishes, cost }) {
  if (spin) return gettext("Spin out");
  if (finishes) return gettext("Cross the line");
  if (slipstream)
    return cost
      ? gettext("Slipstream, spend {cost} Turbo", { cost })
      : pgettext("button", "Slipstream");
  if (adrenaline)
    return cost ? gettext("Take +1, spend {cost} Turbo", { cost }) : gettext("Take +1");
  return cost ? gettext("End turn, spend {cost} Turbo", { cost }) : gettext("End turn");
}

/** @type {(counts: {cool: number, calm?: number, discard: number, draw: number}) => string} */
export const reactionDetail = ({ cool, calm, discard, draw }) =>
  labels(
    cool && gettext("Cool {count}", { count: cool }),
    calm && gettext("Calm {count}", { count: calm }),
    discard && gettext("Discard {count}", { count: discard }),
    draw && gettext("Draw {count}", { count: draw }),
  );

/** @param {any} preview */
export const reactionOutlook = ({ speed, corners, spin, cost, stress, finishes, scrap }) =>
  sentences(
    gettext("Speed {speed}.", { speed }),
    cornerCosts(corners),
    spin && canPay([cost, cost]),
    spin && gettext("You spin back, drop to 1st gear and take {stress} Stress.", { stress }),
    !spin && scrap && ngettext("You scrap {count} card.", "You scrap {count} cards.", scrap),
    !spin && !finishes && gettext("Pick any cards to discard."),
  );

/**
 * What pressing one of a reaction's buttons would change.
 * @typedef {object} Change
 * @property {number} spaces
 * @property {Range} turbo in the Turbo that is left after the turn
 * @property {number} risk the chance of a spin afterwards
 * @property {number} riskBefore
 * @property {number} draws 1 if it would accelerate, and -1 if it would no longer
 */

/** @type {(change: Change, on: boolean) => string} */
export function moveChange({ spaces, draws }, on) {
  if (draws > 0) return gettext("draw a card");
  if (draws < 0) return on ? gettext("off: no draw") : gettext("no draw");
  const args = { change: formatNumber(spaces, { signDisplay: "always" }) };
  return on
    ? // Translators: switching an extra off would change the move by so many spaces.
      ngettext("off: {change} space", "off: {change} spaces", spaces, args)
    : ngettext("{change} space", "{change} spaces", spaces, args);
}

/** @param {Change} change */
export function priceChange({ turbo: [low, high], risk, riskBefore }) {
  if (risk) return risk === 1 ? gettext("you spin") : spinLabel(risk);
  if (riskBefore) return gettext("no spin");
  if (!low && !high) return pgettext("cost", "free");
  if (high <= 0) return gettext("for {cost} Turbo", { cost: shortRange([-high, -low]) });
  if (low >= 0) return gettext("+{gain} Turbo", { gain: shortRange([low, high]) });
  return gettext("for up to {cost} Turbo", { cost: -low });
}

/** @param {number} cooling how much more would be cooled */
export function coolingChange(cooling) {
  if (!cooling) return gettext("instead of +1 speed");
  const args = { count: Math.abs(cooling) };
  // Translators: under a selected "Cool 2", what pressing it would change. Keep it very short.
  return cooling < 0 ? gettext("or {count} less", args) : gettext("cool {count} more", args);
}

/** @type {(count: number, most: number) => string} */
export const coolingTitle = (count, most) =>
  count < most
    ? gettext("Cool {count} of {most}", { count, most })
    : gettext("Cool {count}", { count });
