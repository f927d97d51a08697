/** The twelve symbols of the upgrades: their signs, and what each does in plain words. */

import { formatList, gettext, ngettext, pgettext } from "../../../lib/i18n.js";

/** @import {Design} from "../types.js" */

/**
 * @typedef {object} Symbol
 * @property {string} title
 * @property {import("../art.js").SignName} sign
 * @property {"auto" | "always"} [figure] whether its number is printed, and if with a plus
 * @property {(count: number, design: Design) => string} explain
 */

/** @type {Record<string, Symbol>} */
export const SYMBOLS = {
  speeds: {
    title: gettext("Several speeds"),
    sign: "speeds",
    explain: (_, { speeds }) =>
      gettext("Choose speed {speeds} once you see the road.", {
        speeds: formatList(speeds.map(String), { type: "disjunction" }),
      }),
  },
  plus: {
    title: pgettext("symbol", "Plus"),
    sign: "plus",
    explain: (count) =>
      ngettext("Draws {count} card for more speed.", "Draws {count} cards for more speed.", count),
  },
  cost: {
    title: pgettext("symbol", "Cost"),
    sign: "turbo",
    figure: "auto",
    explain: (count) => gettext("Costs {count} Turbo.", { count }),
  },
  scrap: {
    title: pgettext("symbol", "Scrap"),
    sign: "scrap",
    figure: "auto",
    explain: (count) =>
      ngettext(
        "Discards {count} card off your deck.",
        "Discards {count} cards off your deck.",
        count,
      ),
  },
  limit: {
    title: pgettext("symbol", "Limit"),
    sign: "limit",
    figure: "always",
    explain: (count) =>
      count > 0
        ? gettext("Corner limits are {count} higher.", { count })
        : gettext("Corner limits are {count} lower.", { count: -count }),
  },
  cooldown: {
    title: pgettext("symbol", "Cooldown"),
    sign: "cool",
    figure: "auto",
    explain: (count) => gettext("Cools {count} more Turbo.", { count }),
  },
  slipstream: {
    title: gettext("Slipstream"),
    sign: "slipstream",
    figure: "auto",
    explain: (count) => gettext("A slipstream may be {count} longer.", { count }),
  },
  calm: {
    title: pgettext("symbol", "Calm"),
    sign: "calm",
    figure: "auto",
    explain: (count) => gettext("Discards up to {count} Stress from your hand.", { count }),
  },
  salvage: {
    title: pgettext("symbol", "Salvage"),
    sign: "salvage",
    figure: "auto",
    explain: (count) =>
      ngettext(
        "Returns {count} discarded card to your deck.",
        "Returns up to {count} discarded cards to your deck.",
        count,
      ),
  },
  direct: {
    title: pgettext("symbol", "Direct"),
    sign: "direct",
    explain: () => gettext("May be played after your move, as an extra card."),
  },
  surge: {
    title: pgettext("symbol", "Surge"),
    sign: "surge",
    explain: () => gettext("May add 1 speed for each draw this turn."),
  },
  refresh: {
    title: pgettext("symbol", "Refresh"),
    sign: "refresh",
    explain: () => gettext("May go back on top of your deck."),
  },
};

/** A design's symbols with their numbers, in the order of `SYMBOLS`. @type {(design: Design) => [string, number][]} */
export function symbolsOf({ speeds, symbols }) {
  /** @type {Record<string, number>} */
  const counts = { ...symbols, speeds: speeds.length - 1 };
  return Object.keys(SYMBOLS).flatMap((name) => (counts[name] ? [[name, counts[name]]] : []));
}
