/** What the room adds to the podium: the rematch, the replay and the cup. */

import { h } from "../lib/dom.js";
import { cupTable, replayUrl } from "./cup.js";
import { attempt, button, isHost, linkButton, redrawn } from "./parts.js";
import { words } from "./words.js";

/**
 * @param {import("./stage.js").Table} table
 * @param {import("./net/connection.js").Connection} connection
 * @returns {() => void} stops keeping them up to date
 */
export function showResults(table, connection) {
  const drawCup = redrawn(table.cupSlot, cupTable);
  const drawButtons = redrawn(
    table.resultsSlot,
    (/** @type {boolean} */ host, /** @type {string | undefined} */ replay) => [
      host
        ? button(words.rematch, () => attempt(connection, "rematch"), { kind: "primary" })
        : h("p", { class: "muted" }, words.hostRematches),
      replay && linkButton(words.replay, replayUrl(replay), "play"),
    ],
  );
  return connection.subscribe(() => {
    const { state } = connection;
    if (state.room.status !== "finished") return;
    drawCup(state.room.cup);
    drawButtons(isHost(state), state.room.replays.at(-1));
  });
}
