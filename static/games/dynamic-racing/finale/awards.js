/** Dynamic Racing's awards in words, by the statistics of docs/games/dynamic-racing.md. */

import { gettext, ngettext, pgettext } from "../../../lib/i18n.js";

/** @type {import("../../../table/contract.js").AwardWords} */
export const awards = {
  places_gained: (count) => ({
    title: pgettext("award", "Coming through"),
    text: ngettext(
      "Gained {count} place without indicating.",
      "Gained {count} places without indicating.",
      count,
    ),
  }),
  spins: (count) => ({
    title: pgettext("award", "Ballet dancer"),
    text: ngettext(
      "Treated the crowd to {count} spin.",
      "Treated the crowd to {count} spins.",
      count,
    ),
  }),
  top_speed: (speed) => ({
    title: pgettext("award", "Lead foot"),
    text: gettext("Was caught on camera at speed {speed}.", { speed }),
  }),
  slipstreams: (count) => ({
    title: pgettext("award", "Hitch-hiker"),
    text: ngettext(
      "Got a free lift from {count} slipstream.",
      "Got a free lift from {count} slipstreams.",
      count,
    ),
  }),
  corner_turbo: (count) => ({
    title: pgettext("award", "Brakes are optional"),
    text: ngettext(
      "Paid {count} Turbo to argue with corners.",
      "Paid {count} Turbo to argue with corners.",
      count,
    ),
  }),
  accelerations: (count) => ({
    title: pgettext("award", "The big red button"),
    text: ngettext(
      "Could not resist accelerating {count} time.",
      "Could not resist accelerating {count} times.",
      count,
    ),
  }),
  turbo_cooled: (count) => ({
    title: pgettext("award", "The mechanic’s favourite"),
    text: ngettext("Lovingly cooled {count} Turbo.", "Lovingly cooled {count} Turbo.", count),
  }),
  stress_played: (count) => ({
    title: pgettext("award", "Eyes shut"),
    text: ngettext(
      "Played {count} Stress card, and hoped.",
      "Played {count} Stress cards, and hoped.",
      count,
    ),
  }),
  adrenaline: (count) => ({
    title: pgettext("award", "Never gives up"),
    text: ngettext(
      "Chased on adrenaline for {count} round.",
      "Chased on adrenaline for {count} rounds.",
      count,
    ),
  }),
};
