/** The words of the guided game, by the steps of engines/black_friday/lesson.py. */

import { gettext, ngettext } from "../../lib/i18n.js";

/** @import {Action, LessonModule} from "../../table/contract.js" */

/** @param {Action} action */
const buttonOf = (action) => `[data-key="${Object.values(action).join("-")}"]`;

/** @type {LessonModule<import("./types.js").View>["steps"]} */
export const steps = {
  goal: () => ({
    title: gettext("Grab gifts, and get home first."),
    text: gettext(
      "You are the red shopper. Gifts score points, and the first one back at the start triples theirs.",
    ),
    button: gettext("Let’s play"),
  }),
  card: ({ suggestion }) => ({
    title: gettext("Run!"),
    text: gettext(
      "Everybody picks a card in secret, and runs that many spaces. Each card works once.",
    ),
    ring: buttonOf(suggestion),
  }),
  gift: ({ suggestion }) => ({
    title: gettext("Take a gift."),
    text: gettext("You get one wherever you stop. Each colour scores its own way: tap one to see."),
    ring: buttonOf(suggestion),
  }),
  low_card: ({ view, suggestion }) => ({
    title: gettext("The boost."),
    text: gettext("If nobody else plays a {card}, yours may go as far as {furthest}. Risk it!", {
      card: suggestion.card,
      furthest: view.guide.boosts[suggestion.card - 1],
    }),
    ring: buttonOf(suggestion),
  }),
  boost: ({ suggestion }) => ({
    title: gettext("Nobody matched you!"),
    text: gettext("So you choose where to stop. Look for a colour that you lack."),
    ring: buttonOf(suggestion),
  }),
  set: ({ view, suggestion }) => ({
    title: gettext("Collect a set."),
    text: gettext("One gift of each of the five colours adds {set} points.", {
      set: view.guide.set,
    }),
    ring: buttonOf(suggestion),
  }),
  gift_again: ({ suggestion }) => ({
    text: gettext("Take another gift. A new colour brings you nearer a set."),
    ring: buttonOf(suggestion),
  }),
  full_set: ({ view, suggestion }) => ({
    title: gettext("A full set!"),
    text: gettext("The ringed gift completes it, for {set} points.", { set: view.guide.set }),
    ring: buttonOf(suggestion),
  }),
  far_end: ({ suggestion }) => ({
    title: gettext("To the far end."),
    text: gettext("Nobody may turn for home until somebody gets there."),
    ring: buttonOf(suggestion),
  }),
  pivot: ({ suggestion }) => ({
    title: gettext("The race home is on!"),
    text: gettext("Everybody has all their cards back, and may now run either way."),
    ring: buttonOf(suggestion),
  }),
  card_home: ({ suggestion }) => ({
    text: gettext("Pick a card for the run home. The lap ends once two are home or out of cards."),
    ring: buttonOf(suggestion),
  }),
  direction: ({ suggestion }) => ({
    title: gettext("Greed or speed?"),
    text: gettext("Stay out for more gifts, or head back for the triple."),
    ring: buttonOf(suggestion),
  }),
  home_first: ({ view, suggestion }) => ({
    title: gettext("Nobody is home yet."),
    text: gettext("Get there first and alone, and your points count ×{first}.", {
      first: view.guide.multipliers[0],
    }),
    ring: buttonOf(suggestion),
  }),
  home: ({ view, suggestion }) => ({
    text: gettext("The triple is taken, but second home, alone, still scores ×{second}.", {
      second: view.guide.multipliers[1],
    }),
    ring: buttonOf(suggestion),
  }),
  end: ({ view, subtotal, multiplier, total }) => ({
    title: ngettext(
      "{subtotal} × {multiplier} = {count} point.",
      "{subtotal} × {multiplier} = {count} points.",
      total,
      { subtotal, multiplier },
    ),
    text: ngettext(
      "That was one lap. A real game has {count} lap, and the most points wins. You are ready.",
      "That was one lap. A real game has {count} laps, and the most points wins. You are ready.",
      view.laps,
    ),
  }),
};
