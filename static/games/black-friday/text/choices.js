/** What the controls say about each choice, and the tips for a new player. */

import { formatList, formatNumber, gettext, ngettext, pgettext } from "../../../lib/i18n.js";
import { CHIP_OBJECTS, guideInFull } from "./chips.js";

/** @import { Action, Colour, Guide } from "../types.js" */

/** @param {string[]} items */
const either = (items) => formatList(items, { type: "disjunction" });

/** @param {Action} action */
const argsOf = ({ card, to, colour }) => ({
  card,
  space: to,
  chip_object: CHIP_OBJECTS[/** @type {Colour} */ (colour)],
});

/** @param {Action} action */
export function actionLabel(action) {
  const args = argsOf(action);
  if (action.type === "play") return gettext("Play the {card}", args);
  if (action.type === "move")
    return action.to ? gettext("Move to space {space}", args) : gettext("Go home");
  return action.type === "take" ? gettext("Take {chip_object}", args) : gettext("Take no gift");
}

/** @param {Action} action */
export function doneLabel(action) {
  const args = argsOf(action);
  if (action.type === "play") return gettext("You played the {card}", args);
  if (action.type === "move")
    return action.to ? gettext("You chose space {space}", args) : gettext("You chose the start");
  return action.type === "take"
    ? gettext("You took {chip_object}", args)
    : gettext("You took no gift");
}

/** @param {{to: number[], if_boosted: number[]}} preview */
export function reachText({ to, if_boosted }) {
  const args = { spaces: spaceList(to), more: spaceList(if_boosted) };
  // Translators: each placeholder lists spaces, such as "home, 1–3 or 9".
  if (if_boosted.length) return gettext("Goes to {spaces}; with the boost, also {more}", args);
  return gettext("Goes to {spaces}", args);
}

/** @param {{distance: number, direction: string}} preview */
export const stepsText = ({ distance, direction }) =>
  direction === "back"
    ? pgettext("steps", "{distance} back", { distance })
    : pgettext("steps", "{distance} on", { distance });

/** @param {{distance: number, direction: string, home: boolean, pivot: boolean}} preview */
export function moveText({ distance, direction, home, pivot }) {
  if (home) return gettext("No more gifts for you this lap");
  if (pivot)
    return ngettext(
      "{count} space forward: every hand refills",
      "{count} spaces forward: every hand refills",
      distance,
    );
  return direction === "back"
    ? ngettext("{count} space back", "{count} spaces back", distance)
    : ngettext("{count} space forward", "{count} spaces forward", distance);
}

/**
 * A chip that adds nothing yet says what it is good for.
 * @param {{points: number, gain: number, completes_set: boolean}} preview
 * @param {Colour | undefined} colour
 * @param {Guide} guide
 */
export function gainText({ points, gain, completes_set }, colour, guide) {
  if (!colour)
    return ngettext(
      "You stay at {count} point this lap",
      "You stay at {count} points this lap",
      points,
    );
  if (!gain) return guideInFull(guide)[colour];
  const total = ngettext(
    "That makes {count} point this lap",
    "That makes {count} points this lap",
    points,
  );
  return completes_set ? `${gettext("A full set!")} ${total}` : total;
}

/** @param {Guide} guide */
export const tips = ({ boosts, set, multipliers }) => ({
  goal: gettext(
    "Run as far as your card, and collect gifts. First back at the start scores ×{first}.",
    {
      first: multipliers[0],
    },
  ),
  reveal: gettext("A {cards} may go further than its number, if nobody else plays the same.", {
    cards: either(boosts.map((_, index) => formatNumber(index + 1))),
  }),
  boost: gettext("Nobody matched your card, so pick how far to go. Look for gifts you need."),
  gather: gettext("Each colour of gift scores its own way; all five together add {set} points.", {
    set,
  }),
  return: gettext("You may now run back. The lap ends once two are home or out of cards."),
  direction: gettext(
    "Go on for more gifts, or back: first home scores ×{first}, second ×{second}.",
    {
      first: multipliers[0],
      second: multipliers[1],
    },
  ),
});

/**
 * Neighbours are run together, as in "home, 1–3 or 9".
 * @param {number[]} spaces in order
 */
function spaceList(spaces) {
  /** @type {number[][]} */
  const runs = [];
  for (const space of spaces) {
    const run = runs.at(-1);
    if (run?.[0] && run.at(-1) === space - 1) run.push(space);
    else runs.push([space]);
  }
  const home = pgettext("in a list of spaces", "home");
  return either(runs.map((run) => (run[1] ? `${run[0]}–${run.at(-1)}` : `${run[0] || home}`)));
}
