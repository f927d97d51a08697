/** How two cards, or two spaces to run to, differ. A weight of 1 is worth about a space. */

import { formatList, gettext, ngettext } from "../../../lib/i18n.js";
import { COLOURS } from "../pieces/chips.js";
import { CHIP_OBJECTS, COLOUR_NAMES } from "../text/chips.js";
import { reachText } from "../text/choices.js";

/** @import {Colour} from "../types.js" */
/** @import {Choice, Difference, Review, View} from "./types.js" */

/**
 * @typedef {object} Run
 * @property {number | undefined} card
 * @property {number[]} sure the spaces that it is sure to offer
 * @property {number[]} all those too that a boost would add
 * @property {boolean} boosted for certain
 * @typedef {(good: Run, bad: Run, view: View) => Difference | false} Comparison
 */

const WEIGHTS = {
  home: 10,
  lastColour: 5,
  farEnd: 4,
  gift: 3,
  boost: 2.5,
  newColour: 1.5,
  white: 1.2,
  spaceOfChoice: 0.4,
  hangBack: 0.3,
  keptBoost: 0.2,
};

/** @type {Review["differences"]} */
export function runDifferences(better, worse, { view }) {
  const [good, bad] = [better, worse].map(runOf);
  const comparisons = [
    home,
    homeward,
    farEnd,
    hangingBack,
    boost,
    keptBoost,
    newColour,
    white,
    anyGift,
  ];
  return [
    { weight: 0, better: effectText(better, view), worse: effectText(worse, view) },
    ...comparisons.map((compare) => compare(good, bad, view)),
  ];
}

const goingHome = () => gettext("This goes home, where there are no more gifts this lap.");

/** @type {(choice: Choice) => Run} */
function runOf({ action, preview }) {
  const sure = preview.to ?? [action.to];
  const all = [...sure, ...(preview.if_boosted ?? [])];
  return { card: action.card, sure, all, boosted: Boolean(preview.sure_of_boost) };
}

/** @type {(choice: Choice, view: View) => string} */
function effectText(choice, view) {
  const { all } = runOf(choice);
  if (all.length > 1) return `${reachText(choice.preview)}.`;
  const [space] = all;
  const colours = coloursAt([space], view).map((colour) => COLOUR_NAMES[colour]);
  if (!space) return goingHome();
  return colours.length
    ? gettext("This stops at space {space}, which has {colours}.", {
        space,
        colours: formatList(colours),
      })
    : gettext("This stops at space {space}, where no gift is left.", { space });
}

/** @type {(spaces: number[], view: View) => Colour[]} */
const coloursAt = (spaces, { stacks }) =>
  COLOURS.filter((colour) => spaces.some((space) => stacks[space].includes(colour)));

/** @param {Run} run */
const nearestText = ({ sure, all }) => {
  const [certain, lucky] = [Math.min(...sure), Math.min(...all)];
  if (!lucky) return gettext("This gets home only if no rival plays the same card.");
  return lucky < certain
    ? ngettext(
        "Even with its boost, this leaves you {count} space from home.",
        "Even with its boost, this leaves you {count} spaces from home.",
        lucky,
      )
    : ngettext(
        "This leaves you {count} space from home.",
        "This leaves you {count} spaces from home.",
        lucky,
      );
};

/** @type {Comparison} */
function home(good, bad, { seats, guide }) {
  const reaches = good.sure.includes(0);
  if (bad.all.includes(0) ? !reaches || bad.sure.includes(0) : !good.all.includes(0)) return false;
  const [first, second] = guide.multipliers;
  const homeAlready = seats.some(({ home_turn: turn }) => turn !== null);
  const certain = homeAlready
    ? gettext("This gets you home now, and second home scores up to ×{second}.", { second })
    : gettext("This gets you home now, and first home scores up to ×{first}.", { first });
  return {
    weight: reaches ? WEIGHTS.home : WEIGHTS.home / 2,
    better: reaches
      ? certain
      : gettext("This can get you home now, if no rival plays the same card."),
    worse: nearestText(bad),
  };
}

/** @type {Comparison} */
function homeward(good, bad, { pivoted }) {
  const [nearest, other] = [good, bad].map(({ sure }) => Math.min(...sure));
  return (
    pivoted &&
    nearest > 0 &&
    nearest < other && {
      weight: other - nearest,
      better: ngettext(
        "This leaves you {count} space from home, and being nearer can multiply your points.",
        "This leaves you {count} spaces from home, and being nearer can multiply your points.",
        nearest,
      ),
      worse:
        Math.min(...bad.all) > nearest
          ? nearestText(bad)
          : ngettext(
              "If a rival plays the same card, this leaves you {count} space from home.",
              "If a rival plays the same card, this leaves you {count} spaces from home.",
              other,
            ),
    }
  );
}

/** @param {Run} run */
const stayText = ({ sure }) =>
  gettext("This lets you stop at space {space}, which leaves a shorter run home.", {
    space: Math.min(...sure),
  });

/** @type {Comparison} */
function farEnd(good, bad, { pivoted, stacks }) {
  const mustReach = (/** @type {Run} */ { sure }) => Math.min(...sure) === stacks.length - 1;
  return (
    !pivoted &&
    mustReach(bad) &&
    !mustReach(good) && {
      weight: WEIGHTS.farEnd,
      better: stayText(good),
      worse: gettext("This reaches the far end, so the race home begins with you furthest away."),
    }
  );
}

/** @type {Comparison} */
function hangingBack(good, bad, { pivoted }) {
  const [nearest, other] = [good, bad].map(({ sure }) => Math.min(...sure));
  return (
    !pivoted &&
    nearest < other && {
      weight: WEIGHTS.hangBack * (other - nearest),
      better: stayText(good),
      worse: gettext("This runs on to space {space}, and all that way must be run back.", {
        space: other,
      }),
    }
  );
}

/** @type {Comparison} */
function boost(good, bad) {
  const worse =
    bad.all.length > 1
      ? ngettext(
          "This card offers a choice of only {count} space at best.",
          "This card offers a choice of only {count} spaces at best.",
          bad.all.length,
        )
      : gettext("This card leaves you no choice of where to stop.");
  if (good.boosted && good.sure.length > bad.sure.length)
    return {
      weight: WEIGHTS.boost,
      better: ngettext(
        "No rival can match this card, so its boost gives you a choice of {count} space.",
        "No rival can match this card, so its boost gives you a choice of {count} spaces.",
        good.all.length,
      ),
      worse:
        bad.all.length > bad.sure.length
          ? gettext("A rival can match this card, which would cancel its boost.")
          : worse,
    };
  return (
    good.all.length > Math.max(bad.all.length, good.sure.length) && {
      weight: WEIGHTS.spaceOfChoice * (good.all.length - bad.all.length),
      better: ngettext(
        "Unless a rival matches it, this card gives you a choice of {count} space.",
        "Unless a rival matches it, this card gives you a choice of {count} spaces.",
        good.all.length,
      ),
      worse,
    }
  );
}

/** The lower a card, the further its boost. @type {Comparison} */
const keptBoost = ({ card = 0 }, { card: lower = 0 }, { guide }) =>
  lower < card &&
  lower <= guide.boosts.length && {
    weight: WEIGHTS.keptBoost,
    better: gettext(
      "This keeps the {card} in your hand, with its boost of up to {spaces} spaces.",
      {
        card: lower,
        spaces: guide.boosts[lower - 1],
      },
    ),
    worse: gettext("This uses up the {card}, and its boost with it.", { card: lower }),
  };

/** @type {Comparison} */
function newColour(good, bad, view) {
  const missing = COLOURS.filter((colour) => !view.seats[view.seat].chips[colour]);
  const [found, otherFound] = [good, bad].map(({ sure }) =>
    coloursAt(sure, view).filter((colour) => missing.includes(colour)),
  );
  if (!found.length || otherFound.length) return false;
  const args = { chip_object: CHIP_OBJECTS[found[0]], points: view.guide.set };
  const lucky = coloursAt(bad.all, view).some((colour) => missing.includes(colour));
  return {
    weight: missing.length === 1 ? WEIGHTS.lastColour : WEIGHTS.newColour * (5 / missing.length),
    better:
      missing.length === 1
        ? gettext(
            "This reaches {chip_object}, the last colour that you need for a full set of {points} points.",
            args,
          )
        : gettext("This reaches {chip_object}, which you still need for a full set.", args),
    worse: lucky
      ? gettext("This reaches a colour that you need only if no rival plays the same card.")
      : missed(bad, gettext("This reaches no colour that you still need.")),
  };
}

/** A run that can only go home misses every gift. @type {(run: Run, otherwise: string) => string} */
const missed = ({ all }, otherwise) => (all.some(Boolean) ? otherwise : goingHome());

/** @type {Comparison} */
const white = (good, bad, view) =>
  view.lap < view.laps &&
  coloursAt(good.sure, view).includes("white") &&
  !coloursAt(bad.all, view).includes("white") && {
    weight: WEIGHTS.white,
    better: gettext("This reaches a white gift, which you would keep for the laps to come."),
    worse: missed(bad, gettext("This reaches no white gift.")),
  };

/** @type {Comparison} */
function anyGift(good, bad, view) {
  if (!coloursAt(good.sure, view).length || coloursAt(bad.sure, view).length) return false;
  return {
    weight: WEIGHTS.gift,
    better: gettext("This reaches a space that still has gifts."),
    worse: missed(bad, gettext("This may leave you on a space where no gift is left.")),
  };
}
