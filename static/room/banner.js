/**
 * One line on the player's own situation in a game, with the button that changes it. It is in the
 * bar, so that the table keeps its size. A narrow bar has room for the button alone.
 */

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { redrawn } from "../lib/redraw.js";
import { toast } from "../lib/toast.js";
import { button, sendCommand } from "./buttons.js";
import { askForSeat } from "./menu/dialogs.js";
import { byId } from "./page-data.js";
import { isHost, isLockedOut, ownRequest } from "./selectors.js";

/** @import {State} from "./net/protocol.js" */

/** @param {import("./net/connection.js").Connection} connection */
export function runBanner(connection) {
  const banner = byId("banner");

  /** @typedef {keyof typeof banners} Situation */

  /** @returns {Situation | undefined} */
  function situation() {
    const { state } = connection;
    const { room, seat } = state;
    if (room.status === "lobby") return;
    if (room.status === "playing") {
      if (isHost(state) && (room.fault || room.paused)) return room.fault ? "fault" : "paused";
      if (seat !== null && room.seats[seat].autopilot) return "autopilot";
    }
    if (seat !== null || isHost(state) || ownRequest(state)) return;
    return isLockedOut(state) ? "locked" : "watching";
  }

  /**
   * @param {string} text
   * @param {string} [label]
   * @param {() => unknown} [work]
   */
  const line = (text, label, work) => [h("p", {}, text), label && work && button(label, work)];

  const banners = {
    fault: () =>
      line(gettext("This game cannot go on."), gettext("End the game"), () =>
        sendCommand(connection, "end_game"),
      ),
    paused: () =>
      line(gettext("The game is paused."), gettext("Resume"), () =>
        sendCommand(connection, "resume"),
      ),
    autopilot: () =>
      line(gettext("A bot is playing for you."), gettext("Take over"), () =>
        sendCommand(connection, "autopilot", { on: false }),
      ),
    watching: () =>
      line(gettext("You are watching."), gettext("Ask for a seat"), () => askForSeat(connection)),
    locked: () => line(gettext("You are watching.")),
  };

  const draw = redrawn(banner, (/** @type {Situation=} */ kind) => (kind ? banners[kind]() : []));

  function update() {
    const kind = situation();
    const old = banner.firstElementChild;
    draw(kind);
    const text = banner.querySelector("p");
    // The table's own headline makes the other situations plain.
    const unseen = text && text !== old && text.offsetWidth <= 1;
    if (unseen && kind === "autopilot") toast(text.textContent ?? "");
  }

  /** @type {State | undefined} */
  let before;
  connection.subscribe(() => {
    update();
    if (before && (!before.local || before.you === connection.state.you))
      announceNewRole(before, connection.state);
    before = connection.state;
  });
}

/**
 * @param {State} before
 * @param {State} now
 */
function announceNewRole(before, now) {
  if (isHost(now) && !isHost(before)) toast(gettext("You are now the host."));
  if (before.seat !== null && now.seat === null)
    toast(gettext("You no longer have a seat, and are watching."));
  if (before.seat === null && now.seat !== null && now.view)
    toast(gettext("You have a seat. Good luck!"));
}
