/** The one table that a page shows between games: a series' standings, or else the cup. */

import { cupOf, cupTable } from "./cup.js";
import { seriesOf, seriesStandings } from "./series.js";

/** @typedef {ReturnType<typeof standingsOf>} Standings */

/** @param {import("../net/protocol.js").State} state */
export const standingsOf = (state) => ({ series: seriesOf(state), cup: cupOf(state) });

/**
 * @param {Standings} standings
 * @param {number} [rows] the most that there is room for
 */
export function standingsTable({ series, cup }, rows) {
  if (!series) return cupTable(cup.slice(0, rows));
  return seriesStandings({ ...series, standings: series.standings.slice(0, rows) });
}
