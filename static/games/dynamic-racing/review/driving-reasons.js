/** The reasons that lie on the road: spins, distance, Turbo and gears. */

import { formatChance, gettext, ngettext } from "../../../lib/i18n.js";
import { longRange } from "../text/terms.js";
import { cornerAfter } from "./outcome.js";

/** @import {Difference} from "../../../table/contract.js" */
/** @import {Range} from "../types.js" */
/** @import {Outcome, Position} from "./outcome.js" */
/** @typedef {(good: Outcome, bad: Outcome, position: Position) => Difference | false} Comparison */

const WEIGHTS = { flag: 20, stall: 12, spin: 12, turbo: 1.3, gear: 0.9 };
const NOTABLE_RISK = 0.05;
/** About how far one card drives, by which a corner is near or far for a gear. */
const SPACES_A_CARD = 2.5;

/** @param {Range} range */
const middle = ([low, high]) => (low + high) / 2;

/** The arguments that most sentences take. @param {Outcome} move */
const figures = ({ spaces, risk, corner, asked, held, spent, left }) => ({
  spaces: longRange(spaces),
  chance: formatChance(risk),
  limit: corner?.limit ?? 0,
  asked: longRange(asked),
  held: longRange(held),
  spent: longRange(spent),
  left: longRange(left),
});

/** @param {Outcome} move */
export function drivingEffect(move) {
  const { spaces, risk, endsTurn } = move;
  if (risk) return spinText(move);
  if (endsTurn && !spaces[1])
    return gettext("This ends the turn here, with {left} Turbo.", figures(move));
  return distanceText(move);
}

/** @param {Outcome} move */
function distanceText(move) {
  // Translators: {spaces} and the amounts of Turbo in these sentences may be ranges: "3 to 6".
  return ngettext(
    "This goes {spaces} space, and leaves {left} Turbo.",
    "This goes {spaces} spaces, and leaves {left} Turbo.",
    move.spaces[1],
    figures(move),
  );
}

/** @param {Outcome} move one that may spin */
function spinText(move) {
  const [args, certain] = [figures(move), move.risk === 1];
  if (!move.held[1])
    return certain
      ? gettext(
          "This is too fast for the limit-{limit} corner, with no Turbo to pay: a certain spin.",
          args,
        )
      : gettext("This leaves no Turbo for the limit-{limit} corner: {chance} to spin.", args);
  return certain
    ? gettext("This needs {asked} Turbo for cornering, and has only {held}: a certain spin.", args)
    : gettext("This needs {asked} Turbo for cornering, and has {held}: {chance} to spin.", args);
}

/** @type {Comparison} */
function flag(good, bad, { view }) {
  const short = view.finish - bad.reach[1];
  if (!good.finishes || bad.finishes || bad.risk) return false;
  return {
    weight: WEIGHTS.flag,
    better: gettext("This is fast enough to cross the finish line."),
    worse:
      short > 0
        ? gettext("This stops short of the finish line.")
        : gettext("This needs a lucky draw to reach the finish line."),
  };
}

/** @type {Comparison} */
const stall = (good, bad) =>
  bad.stall &&
  !good.stall && {
    weight: WEIGHTS.stall,
    better: drivingEffect(good),
    worse: gettext("This stalls: the car stays put, and drops to 1st gear."),
  };

/** @type {Comparison} */
function spin(good, bad) {
  if (bad.risk - good.risk < NOTABLE_RISK) return false;
  const args = figures(good);
  const safely = good.corner
    ? gettext("This gets through the limit-{limit} corner with no risk of a spin.", args)
    : gettext("This stays short of the corner, so it cannot spin.");
  return {
    weight: WEIGHTS.spin * (bad.risk - good.risk),
    better: good.risk ? gettext("This keeps the risk of a spin down to {chance}.", args) : safely,
    worse: spinText(bad),
  };
}

/** @type {Comparison} */
function distance(good, bad, position) {
  const weight = middle(good.reach) - middle(bad.reach);
  // A step that leaves the turn open may yet be followed by a slipstream.
  if (weight < 0.5 || good.risk === 1 || (good.endsTurn && !bad.endsTurn)) return false;
  return { weight, better: furtherText(good, bad), worse: shorterText(bad, good, position) };
}

/** @type {(good: Outcome, bad: Outcome) => string} */
function furtherText(good, bad) {
  const [args, count] = [figures(good), good.spaces[1]];
  if (good.risk > bad.risk)
    return ngettext(
      "This goes {spaces} space, and the extra distance is worth the {chance} risk of a spin.",
      "This goes {spaces} spaces, and the extra distance is worth the {chance} risk of a spin.",
      count,
      args,
    );
  if (middle(good.spent) > middle(bad.spent))
    return ngettext(
      "This goes {spaces} space, and the extra distance is worth the Turbo that it costs.",
      "This goes {spaces} spaces, and the extra distance is worth the Turbo that it costs.",
      count,
      args,
    );
  if (good.spent[1]) return distanceText(good);
  return ngettext(
    "This goes {spaces} space, and costs no Turbo.",
    "This goes {spaces} spaces, and costs no Turbo.",
    count,
    args,
  );
}

/** @type {(bad: Outcome, good: Outcome, position: Position) => string} */
function shorterText(bad, good, { view }) {
  const [args, count] = [figures(bad), bad.spaces[1]];
  if (bad.endsTurn && good.action.slipstream && !bad.action.slipstream)
    return gettext("This passes up the slipstream.");
  if (good.action.adrenaline && !bad.action.adrenaline)
    return gettext("This passes up the extra space that adrenaline gives.");
  if (bad.endsTurn && !count) return gettext("This ends the turn without going any further.");
  if (count >= good.spaces[1])
    return gettext("This leaves more to the luck of the draw: {spaces} spaces.", args);
  if (good.corner && !bad.corner)
    return ngettext(
      "This goes only {spaces} space, and stays behind the limit-{limit} corner.",
      "This goes only {spaces} spaces, and stays behind the limit-{limit} corner.",
      count,
      { ...args, limit: view.me.next_corner?.limit ?? good.corner.limit },
    );
  if (bad.action.type === "plan" && !bad.corner)
    return ngettext(
      "This goes only {spaces} space, with no corner to brake for yet.",
      "This goes only {spaces} spaces, with no corner to brake for yet.",
      count,
      args,
    );
  return ngettext("This goes only {spaces} space.", "This goes only {spaces} spaces.", count, args);
}

/** @type {Comparison} */
function turbo(good, bad, position) {
  const saved = middle(good.left) - middle(bad.left);
  if (saved < 0.5 || good.finishes || good.risk > bad.risk) return false;
  const cools = good.left[0] - position.view.me.turbo;
  const args = figures(good);
  const thrifty = good.spent[1]
    ? gettext("This spends {spent} Turbo, and still has {left}.", args)
    : gettext("This spends no Turbo, and keeps {left} for later.", args);
  return {
    weight: WEIGHTS.turbo * saved,
    better: cools > 0 ? gettext("This cools down, so you will have {left} Turbo.", args) : thrifty,
    worse: wastefulText(bad, position),
  };
}

/** @type {(bad: Outcome, position: Position) => string} */
function wastefulText(bad, position) {
  const args = figures(bad);
  const next = cornerAfter(bad.reach[1], position);
  if (!bad.left[1] && next) {
    const ahead = { ...args, limit: next.limit };
    return bad.spent[1]
      ? gettext(
          "This spends {spent} Turbo, and leaves none for the limit-{limit} corner ahead.",
          ahead,
        )
      : gettext("This leaves no Turbo for the limit-{limit} corner ahead.", ahead);
  }
  return bad.spent[1]
    ? gettext("This spends {spent} Turbo, and leaves {left}.", args)
    : gettext("This misses some cooling, and leaves you with {left} Turbo.", args);
}

/** @type {Comparison} */
function gear(good, bad, position) {
  const [better, worse] = [good.action.gear, bad.action.gear];
  if (better === worse || good.finishes || good.risk === 1 || bad.risk === 1) return false;
  const weight = WEIGHTS.gear * Math.abs(better - worse);
  const next = cornerAfter(bad.reach[1], position);
  const near = next && next.distance <= SPACES_A_CARD * Math.max(better, worse);
  if (better < worse && near)
    return {
      weight,
      better: gettext("Gear {gear} makes it easier to slow down next round.", {
        gear: better,
      }),
      worse: gettext("This leaves you in gear {gear}, with the limit-{limit} corner just ahead.", {
        gear: worse,
        limit: next.limit,
      }),
    };
  return (
    better > worse &&
    !near && {
      weight,
      better: gettext("Gear {gear} lets you play more cards next round.", {
        gear: better,
      }),
      worse: gettext("This leaves you in gear {gear}, with a long straight ahead.", {
        gear: worse,
      }),
    }
  );
}

/** @type {(good: Outcome, bad: Outcome, position: Position) => (Difference | false)[]} */
export const drivingDifferences = (good, bad, position) =>
  [flag, stall, spin, distance, turbo, gear].map((compare) => compare(good, bad, position));
