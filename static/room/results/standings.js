/** What a page shows between games: any picks of the watchers, and a series' standings or else the cup. */

import { fill, h } from "../../lib/dom.js";
import { loadPart } from "../../lib/late-parts.js";
import { cupOf, cupTable } from "./cup.js";
import { seriesOf, seriesStandings } from "./series.js";

/** @import {Prediction, Seat, State} from "../net/protocol.js" */
/** @typedef {ReturnType<typeof standingsOf>} Standings */

const PICKS_BESIDE_ALL_ROWS = 2;
const FEWEST_ROWS = 3;

/** @param {State} state */
export function standingsOf(state) {
  const { status, predictions, seats } = state.room;
  const made = status === "finished" ? predictions?.made : null;
  const picks = made?.length ? { made, seats } : null;
  return { series: seriesOf(state), cup: cupOf(state), picks };
}

/**
 * @param {Standings} standings
 * @param {number} [most] how many rows there is room for. The picks take some of them.
 */
export function standingsTable({ series, cup, picks }, most = Infinity) {
  const picked = new Set(picks?.made.map(({ seat }) => seat)).size;
  const rows = Math.max(FEWEST_ROWS, most - Math.max(0, picked - PICKS_BESIDE_ALL_ROWS));
  const table = series
    ? seriesStandings({ ...series, standings: series.standings.slice(0, rows) })
    : cupTable({ ...cup, rows: cup.rows.slice(0, rows) });
  return picks ? h("div", {}, revealedPicks(picks), table) : table;
}

/** @param {{made: Prediction[], seats: Seat[]}} picks */
function revealedPicks({ made, seats }) {
  const slot = h("div", { class: "picks" });
  loadPart(import("./picks.js")).then(({ picksTable }) => fill(slot, picksTable(made, seats)));
  return slot;
}
