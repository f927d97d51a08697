/** What the room adds to the podium: the rematch, the replay and the cup. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { button, linkButton, sendCommand } from "../buttons.js";
import { isHost } from "../selectors.js";
import { cupTable, replayUrl } from "./cup.js";

/**
 * @param {import("../game-table.js").Table} table
 * @param {import("../net/connection.js").Connection} connection
 */
export function showResults({ cupSlot, resultsSlot }, connection) {
  const { cup, replay } = connection.state.room;
  const host = isHost(connection.state);
  redraw(cupSlot, cup, () => cupTable(cup));
  redraw(resultsSlot, [host, replay], () => [
    host
      ? button(gettext("Rematch"), () => sendCommand(connection, "rematch"), { kind: "primary" })
      : h("p", { class: "muted" }, gettext("The host can start a rematch.")),
    replay && linkButton(gettext("Watch the replay"), replayUrl(replay), "play"),
  ]);
}
