/** How two gifts differ. A weight of 1 is worth about a point. */

import { gettext, ngettext } from "../../../lib/i18n.js";

/** @import {Colour} from "../types.js" */
/** @import {Choice, Review, View} from "./types.js" */

const WEIGHTS = { colourOfSet: 0.7, whiteALap: 2, whiteAtEnd: 1, anyGift: 0.5 };

/** @type {Review["differences"]} */
export function giftDifferences(better, worse, { view }) {
  const { chips } = view.seats[view.seat];
  /** @type {(Colour | undefined)[]} */
  const [good, bad] = [better.action.colour, worse.action.colour];
  const isNew = (/** @type {Colour | undefined} */ colour) => Boolean(colour && !chips[colour]);
  const colours = Object.values(chips).filter(Boolean).length + 1;
  const gain = Math.max(better.preview.gain - worse.preview.gain, 0);
  const effects = { weight: gain, better: gainText(better, view), worse: gainText(worse, view) };
  return [
    effects,
    !bad && { ...effects, weight: WEIGHTS.anyGift },
    isNew(good) &&
      !isNew(bad) && {
        weight: WEIGHTS.colourOfSet * colours,
        better: gettext(
          "This is a new colour: it gives you {count} of the five for a full set of {points} points.",
          { count: colours, points: view.guide.set },
        ),
        worse: bad ? gettext("This is a colour that you have already.") : effects.worse,
      },
    good === "white" && {
      ...whiteMerit(view),
      worse:
        bad && view.lap < view.laps ? gettext("This gift counts only in this lap.") : effects.worse,
    },
  ];
}

/** A white gift is worth most in the first lap, and most to somebody who has none. @param {View} view */
function whiteMerit({ lap, laps, guide, seats, seat }) {
  if (lap < laps)
    return {
      weight: (WEIGHTS.whiteALap * (laps - lap + 1)) / (seats[seat].chips.white + 1),
      better: gettext("You keep a white gift, so it counts towards a full set in every lap."),
    };
  return {
    weight: WEIGHTS.whiteAtEnd,
    better: gettext(
      "The most white gifts win {points} points at the end, and the fewest lose as many.",
      {
        points: guide.white,
      },
    ),
  };
}

/** @type {(choice: Choice, view: View) => string} */
function gainText({ action, preview: { gain, completes_set: completes } }, { guide }) {
  if (!action.colour) return gettext("This takes nothing, though a gift is free.");
  if (completes)
    return ngettext(
      "This completes a full set, and adds {count} point to this lap.",
      "This completes a full set, and adds {count} points to this lap.",
      gain,
    );
  if (gain)
    return ngettext(
      "This adds {count} point to this lap.",
      "This adds {count} points to this lap.",
      gain,
    );
  if (action.colour === "green")
    return gettext(
      "This scores nothing yet: it takes one more green to make a pair, for {points} points.",
      {
        points: guide.green,
      },
    );
  if (action.colour === "blue")
    return gettext("This scores nothing yet: blue scores only in threes, for {points} points.", {
      points: guide.blue,
    });
  return gettext("This scores nothing yet.");
}
