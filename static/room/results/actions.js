/** What the room adds to the podium: the rematch or next race, the replay and review, and the standings. */

import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { button, linkButton, sendCommand } from "../buttons.js";
import { gameOf, isHost, seatQueue } from "../selectors.js";
import { historyLink, replayUrl } from "./cup.js";
import { isDecided } from "./series.js";
import { standingsOf, standingsTable } from "./standings.js";

/** @import {Connection} from "../net/connection.js" */

/**
 * @param {import("../game-table.js").Table} table
 * @param {Connection} connection
 */
export function showResults({ cupSlot, resultsSlot }, connection) {
  const { replay, series, stopped } = connection.state.room;
  const host = isHost(connection.state);
  const standings = standingsOf(connection.state);
  const goesOn = series !== null && !isDecided(series);
  const { seat } = connection.state;
  redraw(cupSlot, standings, () => [
    standingsTable(standings),
    standings.cup.rows.length > 0 && historyLink(),
  ]);
  redraw(resultsSlot, [host, replay, goesOn, stopped, seat], () => [
    ...(goesOn ? nextRace(connection, host, stopped) : [rematch(connection, host)]),
    ...(replay ? replayLinks(replayUrl(replay), seat, goesOn && host) : []),
  ]);
}

/**
 * Only three buttons fit one row of a phone. A review's page has the replay too.
 * @type {(url: string, seat: number | null, crowded: boolean) => (Element | false)[]}
 */
function replayLinks(url, seat, crowded) {
  if (seat === null) return [linkButton(gettext("Watch the replay"), url, "play")];
  return [
    linkButton(pgettext("noun", "Review"), `${url}#review=${seat}`, "hint"),
    !crowded && linkButton(pgettext("noun", "Replay"), url, "play"),
  ];
}

/** @type {(connection: Connection, host: boolean) => Element} */
const rematch = (connection, host) =>
  host
    ? button(gettext("Rematch"), () => sendCommand(connection, "rematch"), { kind: "primary" })
    : h("p", { class: "muted" }, gettext("The host can start a rematch."));

/**
 * The way to the next race leads through the lobby, and stops there if the race cannot start, or
 * if people have to take turns at the table.
 * @type {(connection: Connection, host: boolean, stopped: boolean) => Element[]}
 */
function nextRace(connection, host, stopped) {
  if (!host) return [h("p", { class: "muted" }, gettext("The host will start the next race."))];
  const toLobby = () => sendCommand(connection, "rematch");
  const allFit = () => seatQueue(connection).length <= gameOf(connection.state).max_players;
  const start = async () => (await toLobby()) && allFit() && sendCommand(connection, "start");
  return [
    button(stopped ? gettext("Race again") : gettext("Next race"), start, { kind: "primary" }),
    button(gettext("Lobby"), toLobby),
  ];
}
