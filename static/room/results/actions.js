/** What the room adds to the podium: the rematch or next race, the replay, and the standings. */

import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { button, linkButton, sendCommand } from "../buttons.js";
import { isHost } from "../selectors.js";
import { replayUrl } from "./cup.js";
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
  // Three buttons share one row of a phone.
  const replayLabel = goesOn && host ? pgettext("noun", "Replay") : gettext("Watch the replay");
  redraw(cupSlot, standings, () => standingsTable(standings));
  redraw(resultsSlot, [host, replay, goesOn, stopped], () => [
    ...(goesOn ? nextRace(connection, host, stopped) : [rematch(connection, host)]),
    replay && linkButton(replayLabel, replayUrl(replay), "play"),
  ]);
}

/** @type {(connection: Connection, host: boolean) => Element} */
const rematch = (connection, host) =>
  host
    ? button(gettext("Rematch"), () => sendCommand(connection, "rematch"), { kind: "primary" })
    : h("p", { class: "muted" }, gettext("The host can start a rematch."));

/**
 * The way to the next race leads through the lobby, and stops there if the race cannot start.
 * @type {(connection: Connection, host: boolean, stopped: boolean) => Element[]}
 */
function nextRace(connection, host, stopped) {
  if (!host) return [h("p", { class: "muted" }, gettext("The host will start the next race."))];
  const toLobby = () => sendCommand(connection, "rematch");
  const start = async () => (await toLobby()) && sendCommand(connection, "start");
  return [
    button(stopped ? gettext("Race again") : gettext("Next race"), start, { kind: "primary" }),
    button(gettext("Lobby"), toLobby),
  ];
}
