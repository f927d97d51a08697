/** The room's past games: the cup table, the latest replays and the way to its history. */

import { h } from "../../lib/dom.js";
import { formatOrdinal, gettext, joinWithCommas, ngettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { redraw } from "../../lib/redraw.js";
import { siteUrl } from "../../lib/urls.js";
import { linkButton } from "../buttons.js";
import { page } from "../page-data.js";
import { playerCell, scoreTable, withColours } from "./score-table.js";
import { seriesOf, seriesStandings } from "./series.js";

/** @import {CupEntry, State} from "../net/protocol.js" */

const PLACES_SHOWN = 5;
const REPLAYS_SHOWN = 3;

/**
 * Tonight's cup while the evening lasts, and otherwise the all-time one. Games over days make no evening.
 * @param {State} state
 */
export function cupOf(state) {
  const { cup, tonight, slow } = state.room;
  const allTime = !tonight || slow || tonight.until < Date.now();
  return { allTime, rows: withColours(allTime ? cup : tonight.cup, state) };
}

/** @param {CupEntry} entry */
function placesText({ places, predictions }) {
  const shown = places.slice(-PLACES_SHOWN).map(formatOrdinal);
  if (places.length > PLACES_SHOWN) shown.unshift("…");
  // Translators: how many times a watcher picked the winner of a game, rightly or wrongly.
  if (predictions) shown.push(ngettext("{count} pick", "{count} picks", predictions));
  return joinWithCommas(shown);
}

/** @param {ReturnType<typeof cupOf>} cup */
export function cupTable({ allTime, rows: entries }) {
  if (!entries.length) return null;
  const rows = entries.map((entry) =>
    h(
      "tr",
      { class: entry.points === entries[0].points && "leader" },
      playerCell(entry),
      h("td", {}, placesText(entry)),
      h("td", { class: "numeral" }, entry.points),
    ),
  );
  const headings = [gettext("Player"), gettext("Places"), gettext("Points")];
  const title = allTime ? gettext("All-time cup") : gettext("Tonight’s cup");
  const scoring = h(
    "small",
    {},
    gettext("A point for taking part, and one for each player beaten."),
  );
  return scoreTable([icon("trophy"), " ", title, scoring], headings, rows);
}

/** @param {string} id */
export const replayUrl = (id) => siteUrl(`replays/${id}`);

export const historyLink = () =>
  linkButton(gettext("All games and records"), siteUrl(`r/${page.code}/history`), "chart");

/**
 * Fill a section with any series' standings, the cup and the replays, or hide it until there has been a game.
 * @param {HTMLElement} section
 * @param {State} state
 */
export function showCupAndReplays(section, state) {
  const [series, cup, { replays }] = [seriesOf(state), cupOf(state), state.room];
  section.hidden = replays.length === 0;
  redraw(section, [series, cup, replays], () => [
    series && seriesStandings(series),
    cupTable(cup),
    replayLinks(replays),
    historyLink(),
  ]);
}

/** @param {string[]} replays */
function replayLinks(replays) {
  const links = replays.map((id, index) =>
    linkButton(gettext("Game {number}", { number: index + 1 }), replayUrl(id), "play"),
  );
  const heading = h("span", { class: "eyebrow" }, gettext("Replays"));
  return h(
    "div",
    { class: "row", role: "group", "aria-label": gettext("Replays") },
    heading,
    links.slice(-REPLAYS_SHOWN),
  );
}
