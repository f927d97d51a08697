/** What a plan or a reaction would do, in words. */

import { formatList, gettext, ngettext, pgettext } from "../../../lib/i18n.js";
import { formatChance, labels, longRange, sentences, shortRange, spinLabel } from "./terms.js";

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
const odds = ({ corners, cost, turbo, spin_chance: chance }) =>
  sentences(
    cornerCosts(corners),
    cost[1] && canPay(turbo),
    chance === 1 && gettext("You will spin."),
    chance > 0 &&
      chance < 1 &&
      gettext("Chance of a spin: {chance}.", { chance: formatChance(chance) }),
  );

/** @type {(preview: any, besides: number) => string} `besides` is Turbo spent before the corners */
export function priceLabel({ cost: [low, high], spin_chance: chance }, besides) {
  if (chance === 1) return spinLabel(chance);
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

/** @param {any} preview */
export const accelerationOutlook = (preview) =>
  sentences(gettext("1 Turbo draws a card."), odds(preview));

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

/** @type {(action: Action, preview: any) => string} */
export const reactionDetail = ({ cool, discard }, { draw }) =>
  labels(
    cool && gettext("Cool {count}", { count: cool }),
    discard.length && gettext("Discard {count}", { count: discard.length }),
    draw && gettext("Draw {count}", { count: draw }),
  );

/** @param {any} preview */
export const reactionOutlook = ({ speed, corners, spin, cost, stress, finishes }) =>
  sentences(
    gettext("Speed {speed}.", { speed }),
    cornerCosts(corners),
    spin && canPay([cost, cost]),
    spin && gettext("You spin back, drop to 1st gear and take {stress} Stress.", { stress }),
    !spin && !finishes && gettext("Pick any cards to discard."),
  );

/** What an extra's button says that it gives, and what it costs. @type {(cost: Range, chance: number) => string[]} */
export function accelerationEffect(cost, chance) {
  const price = chance
    ? spinLabel(chance)
    : gettext("for {cost} Turbo", { cost: shortRange(cost) });
  return [gettext("draw a card"), chance === 1 ? gettext("you spin") : price];
}

/** @type {(gained: number, cost: number, spins: boolean, coolsLess: boolean) => string[]} */
export function moveEffect(gained, cost, spins, coolsLess) {
  const gain = ngettext("+{count} space", "+{count} spaces", gained);
  if (spins) return [gain, gettext("you spin")];
  if (cost > 0) return [gain, gettext("for {cost} Turbo", { cost })];
  return [gain, coolsLess ? gettext("cool 1 less") : pgettext("cost", "free")];
}

/** @type {(count: number, most: number) => {title: string, effect: string[]}} */
export const coolingLabels = (count, most) => ({
  title:
    count < most
      ? gettext("Cool {count} of {most}", { count, most })
      : gettext("Cool {count}", { count }),
  effect: most
    ? [gettext("+{count} Turbo", { count }), pgettext("cost", "free")]
    : [gettext("instead of +1 speed")],
});
