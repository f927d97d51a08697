/** What the room adds to the podium: the rematch, the replay and the cup. */

import { h } from "../../lib/dom.js";
import { redraw } from "../../lib/redraw.js";
import { attempt, button, isHost, linkButton } from "../parts.js";
import { cupTable, replayUrl } from "./cup.js";
import { words } from "./words.js";

/**
 * @param {import("../stage.js").Table} table
 * @param {import("../net/connection.js").Connection} connection
 */
export function showResults({ cupSlot, resultsSlot }, connection) {
  const { cup, replays } = connection.state.room;
  const [host, replay] = [isHost(connection.state), replays.at(-1)];
  redraw(cupSlot, cup, () => cupTable(cup));
  redraw(resultsSlot, [host, replay], () => [
    host
      ? button(words.rematch, () => attempt(connection, "rematch"), { kind: "primary" })
      : h("p", { class: "muted" }, words.hostRematches),
    replay && linkButton(words.replay, replayUrl(replay), "play"),
  ]);
}
