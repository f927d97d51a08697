/** A watcher's buttons under the board: predict, follow and cheer. Players never load this. */

import { fill, h } from "../../lib/dom.js";
import { loadGame } from "../../lib/games.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { loadPart } from "../../lib/late-parts.js";
import { loadStyles } from "../../lib/loading.js";
import { button, sendCommand } from "../buttons.js";
import { isHost, isLockedOut } from "../selectors.js";
import { choiceFace, closeChoices } from "./choices.js";
import { createFollowing } from "./follow.js";
import { pennant } from "./pennant.js";
import { createPredicting } from "./predict.js";

/** @import {Table} from "../game-table.js" */
/** @import {Connection} from "../net/connection.js" */

/** @type {WeakSet<Table>} */
const withBar = new WeakSet();

/**
 * Give a table its bar, unless it has one. The bar hides while the viewer has a seat.
 * @type {(table: Table, connection: Connection) => Promise<void>}
 */
export async function addWatcherBar(table, connection) {
  if (withBar.has(table)) return;
  withBar.add(table);
  const [{ game, track }] = await Promise.all([
    loadGame(connection.state.room.game, connection.state.view.options),
    loadPart(loadStyles("room/watchers/bar.css")),
  ]);
  if (!table.overlay.isConnected) return;
  const predicting = createPredicting(connection, game);
  const following = createFollowing(table, connection, game, track);
  const cheer = cheerButton(() => sendCommand(connection, "cheer", { seat: following.seat() }));
  const bar = h(
    "div",
    { class: "watcher-bar", role: "group", "aria-label": gettext("For watchers") },
    [predicting.element, following.element, cheer],
  );
  table.overlay.after(bar);

  const stop = connection.subscribe(() => {
    const { state } = connection;
    if (!bar.isConnected || state.seat !== null || state.room.status !== "playing") closeChoices();
    if (!bar.isConnected) return stop();
    bar.hidden = state.seat !== null;
    if (bar.hidden) return following.stop();
    cheer.hidden =
      isLockedOut(state) || (state.room.muted.includes(state.you ?? "") && !isHost(state));
    predicting.update();
  });
}

/**
 * It ignores presses while a cheer is being retried, so quick taps never queue up.
 * @param {() => Promise<unknown>} send
 */
function cheerButton(send) {
  const label = pgettext("button", "Cheer");
  const element = button(label, send);
  fill(element, choiceFace({ piece: pennant(), label }));
  return element;
}
