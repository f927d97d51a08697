/** Black Friday's awards in words, by the statistics of docs/games/black-friday.md. */

import { ngettext, pgettext } from "../../../lib/i18n.js";

/** @type {import("../../../table/contract.js").AwardWords} */
export const awards = {
  full_sets: (count) => ({
    title: pgettext("award", "One of everything"),
    text: ngettext(
      "Took home {count} full set, gift-wrapped.",
      "Took home {count} full sets, gift-wrapped.",
      count,
    ),
  }),
  best_lap: (count) => ({
    title: pgettext("award", "Shopping spree"),
    text: ngettext(
      "Rang up {count} point in a single lap.",
      "Rang up {count} points in a single lap.",
      count,
    ),
  }),
  first_home: (count) => ({
    title: pgettext("award", "Express checkout"),
    text: ngettext("Beat the queue in {count} lap.", "Beat the queue in {count} laps.", count),
  }),
  far_ends: (count) => ({
    title: pgettext("award", "Tour guide"),
    text: ngettext(
      "Turned the whole store around {count} time.",
      "Turned the whole store around {count} times.",
      count,
    ),
  }),
  chips_taken: (count) => ({
    title: pgettext("award", "Needs a trolley"),
    text: ngettext(
      "Came for one thing, and left with {count}.",
      "Came for one thing, and left with {count}.",
      count,
    ),
  }),
  chips_declined: (count) => ({
    title: pgettext("award", "Just looking"),
    text: ngettext(
      "Said “no, thank you” {count} time.",
      "Said “no, thank you” {count} times.",
      count,
    ),
  }),
  boosts: (count) => ({
    title: pgettext("award", "Sharp elbows"),
    text: ngettext(
      "Found a gap in the crowd for {count} boost.",
      "Found a gap in the crowd for {count} boosts.",
      count,
    ),
  }),
  cards_matched: (count) => ({
    title: pgettext("award", "Great minds"),
    text: ngettext(
      "Played the same card as a rival {count} time.",
      "Played the same card as a rival {count} times.",
      count,
    ),
  }),
  white_chips: (count) => ({
    title: pgettext("award", "White sale"),
    text: ngettext(
      "Would not let go of {count} white ring.",
      "Would not let go of {count} white rings.",
      count,
    ),
  }),
};
