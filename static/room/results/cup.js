/** The room's past games: the cup table, and the replays. */

import { h } from "../../lib/dom.js";
import { formatList, formatOrdinal, gettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { redraw } from "../../lib/redraw.js";
import { siteUrl } from "../../lib/urls.js";
import { linkButton } from "../buttons.js";
import { playerCell, withColours } from "./player-cell.js";
import { seriesOf, seriesStandings } from "./series.js";

/** @import {Room, State} from "../net/protocol.js" */
/** @typedef {Room["cup"][number] & {colour?: string | null}} CupRow */

/** @param {State} state */
export const cupOf = (state) => withColours(state.room.cup, state);

/** @param {CupRow[]} cup */
export function cupTable(cup) {
  if (!cup.length) return null;
  const rows = cup.map(({ points, places, ...player }) =>
    h(
      "tr",
      { class: points === cup[0].points && "leader" },
      playerCell(player),
      h("td", {}, formatList(places.map(formatOrdinal), { type: "unit" })),
      h("td", { class: "numeral" }, points),
    ),
  );
  const headings = [gettext("Player"), gettext("Places"), gettext("Points")].map((text) =>
    h("th", { scope: "col", class: "eyebrow" }, text),
  );
  return h(
    "table",
    { class: "cup" },
    h(
      "caption",
      {},
      icon("trophy"),
      " ",
      gettext("Tonight’s cup"),
      h("small", {}, gettext("A point for taking part, and one for each player beaten.")),
    ),
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}

/** @param {string} id */
export const replayUrl = (id) => siteUrl(`replays/${id}`);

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
    links,
  );
}
