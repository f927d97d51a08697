/** A series of races: its standings, and at the end its champion. */

import { h } from "../../lib/dom.js";
import {
  formatList,
  formatMoney,
  formatNumber,
  formatOrdinal,
  gettext,
  joinWithCommas,
  ngettext,
} from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { isolate } from "../../lib/names.js";
import { gameOf } from "../selectors.js";
import { playerCell, scoreTable, withColours } from "./score-table.js";

/** @import {Series, State} from "../net/protocol.js" */
/** @typedef {ReturnType<typeof seriesOf>} ShownSeries */

/** @param {Series} series */
export const raceLabel = ({ race, races }) => gettext("Race {race} of {races}", { race, races });

/** @param {Series} series */
export const isDecided = ({ played, races }) => played === races;

/**
 * All that the standings show, or null until a race of a series has counted.
 * @param {State} state
 */
export function seriesOf(state) {
  const { series } = state.room;
  if (!series?.played) return null;
  const { series_summary: summary, series_unit: unit } = gameOf(state);
  return { ...series, standings: withColours(series.standings, state), summary, unit };
}

/** @param {NonNullable<ShownSeries>} series */
export function seriesStandings(series) {
  const [first, second] = series.standings;
  const tied = first.total === second?.total && first.place < second.place;
  return h(
    "div",
    { class: tied ? "series tied" : "series" },
    isDecided(series) && champion(series),
    table(series),
  );
}

/** @param {Series} series */
function champion({ standings }) {
  const names = standings.filter(({ place }) => place === 1).map(({ name }) => isolate(name));
  const text = ngettext("{names} is the champion!", "{names} are the champions!", names.length, {
    names: formatList(names),
  });
  return h("p", { class: "series-champion" }, icon("crown"), text);
}

/** @param {NonNullable<ShownSeries>} series */
function table(series) {
  const { played, races, summary, unit } = series;
  const format = unit === "money" ? formatMoney : formatNumber;
  const rows = series.standings.map(({ place, total, places, ...player }) =>
    h(
      "tr",
      { class: place === 1 && "leader" },
      playerCell(player),
      h("td", {}, joinWithCommas(places.map((each) => (each ? formatOrdinal(each) : "–")))),
      h("td", { class: "numeral" }, format(total)),
    ),
  );
  const totals = unit === "money" ? gettext("Money") : gettext("Points");
  const headings = [gettext("Player"), gettext("Places"), totals];
  const title = isDecided(series)
    ? gettext("Final standings")
    : gettext("Standings after race {played} of {races}", { played, races });
  const element = scoreTable([title, h("small", {}, summary)], headings, rows);
  element.dataset.unit = unit;
  element.style.setProperty("--races", String(played));
  return element;
}
