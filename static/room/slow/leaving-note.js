/** Tells a player who waits for other people that they need not stay. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";

/** @param {import("../net/protocol.js").State} state */
function mayLeave({ room, view, seat, prompt, local }) {
  if (!room.slow || room.status !== "playing" || seat === null || prompt) return false;
  // Bots answer within a second or two, which is worth waiting for.
  const awaited = room.seats.filter((_, each) => view.waiting.includes(each));
  if (awaited.some(({ id }) => local?.includes(id))) return false;
  return !room.unready.includes(seat) && awaited.some(({ bot, autopilot }) => !bot && !autopilot);
}

/**
 * @param {import("../game-table.js").Table} table
 * @param {import("../net/connection.js").Connection} connection
 */
export function addLeavingNote(table, connection) {
  const note = h(
    "p",
    { class: "leaving-note", role: "status" },
    gettext("You can close this page."),
  );
  table.addNote(note);
  if (!note.isConnected) return;
  const stop = connection.subscribe(() => {
    if (note.isConnected) note.hidden = !mayLeave(connection.state);
    else stop();
  });
}
