/** The words of the guided game, by the steps of engines/dynamic_racing/lesson.py. */

import { gettext, ngettext } from "../../lib/i18n.js";
import { cardSum } from "./text/terms.js";

const COMMIT = ".dr-commit";

/** @type {import("../../table/contract.js").LessonModule<import("./types.js").View>["steps"]} */
export const steps = {
  goal: () => ({
    title: gettext("First to the flag wins."),
    text: gettext(
      "You drive the red car for one lap. Go fast on the straights, and brake in time for the corners.",
    ),
    button: gettext("Let’s play"),
  }),
  gears: ({ suggestion }) => ({
    title: gettext("Gears."),
    text: gettext(
      "Second gear plays two cards, and you drive their sum. Shift to 2, and pick {cards}.",
      {
        cards: cardSum(suggestion.cards),
      },
    ),
    ring: '[data-key="gear-2"]',
  }),
  end_turn: () => ({
    text: gettext(
      "Cars move one by one, the leader first. The extras can wait: end your turn to refill your hand.",
    ),
    ring: COMMIT,
  }),
  corner: ({ view }) => ({
    title: gettext("A corner!"),
    text: gettext(
      "Each point of speed over {limit} costs a Turbo. You hold {turbo}, so dare to go over.",
      {
        limit: view.me.next_corner.limit,
        turbo: view.me.turbo,
      },
    ),
    ring: '.dr-hand [data-card="turbo"]',
  }),
  pay: ({ speed, limit, cost }) => ({
    title: gettext("Turbo pays."),
    text: ngettext(
      "Speed {speed}, limit {limit}: that costs {count} Turbo. With too few, you would spin.",
      "Speed {speed}, limit {limit}: that costs {count} Turbo. With too few, you would spin.",
      cost,
      { speed, limit },
    ),
    ring: COMMIT,
  }),
  stress: () => ({
    title: gettext("Stress."),
    text: gettext(
      "Its speed is drawn from your deck, so play it where that is safe. Play one now.",
    ),
    ring: '.dr-hand [data-card="stress"]',
  }),
  drawn: ({ speed }) => ({
    text: gettext(
      "With the card that Stress drew, your speed is {speed}. Stress cannot be discarded, only played.",
      { speed },
    ),
    ring: COMMIT,
  }),
  cooling: ({ suggestion }) => ({
    title: gettext("Cooling."),
    text: gettext(
      "Gears with a snowflake win spent Turbo back. Choose gear {gear}, and mind the limit.",
      suggestion,
    ),
    ring: `[data-key="gear-${suggestion.gear}"]`,
  }),
  cooled: ({ count }) => ({
    text: ngettext(
      "Cooling brings {count} Turbo back to your hand, in time to pay for corners.",
      "Cooling brings {count} Turbo back to your hand, in time to pay for corners.",
      count,
    ),
    ring: COMMIT,
  }),
  drive: () => ({
    title: gettext("Your call."),
    text: gettext("The ghost car shows where a plan ends. Try to stop beside a rival."),
  }),
  slipstream: () => ({
    title: gettext("Slipstream."),
    text: gettext("Beside or just behind a car, you may be towed two spaces on. Switch it on."),
    ring: '[data-extra="slipstream"]',
  }),
  end_turn_again: () => ({
    text: gettext("You may swap cards that you don’t want. Then end your turn."),
    ring: COMMIT,
  }),
  spin: ({ speed, limit }) => ({
    title: gettext("Too fast!"),
    text: gettext(
      "Speed {speed}, limit {limit}, and too little Turbo to pay the difference: you spin.",
      { speed, limit },
    ),
    ring: COMMIT,
  }),
  spun: () => ({
    title: gettext("Everybody spins once."),
    text: gettext(
      "You are back before the corner, in first gear, with a new Stress card. Race on!",
    ),
  }),
  skip: () => ({
    title: gettext("You have the idea."),
    text: gettext("The guide drives for you until there is something new."),
    button: gettext("Skip ahead"),
  }),
  flag: ({ view }) => ({
    title: gettext("Flat out!"),
    text: ngettext(
      "The flag is {count} space away. Find a gear and cards that get you there.",
      "The flag is {count} spaces away. Find a gear and cards that get you there.",
      view.finish - view.cars[view.seat].position,
    ),
  }),
  finish: () => ({ text: gettext("You are over the line. Take the flag!"), ring: COMMIT }),
  end: () => ({
    title: gettext("You are ready."),
    text: gettext("Shift up on straights, pay corners with Turbo, and cool in low gears."),
  }),
};
