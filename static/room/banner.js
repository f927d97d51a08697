/**
 * One line on the player's own situation in a game, with the button that changes it. It is in the
 * bar, so that the table keeps its size. A narrow bar has room for the button alone.
 */

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { isolate } from "../lib/names.js";
import { redrawn } from "../lib/redraw.js";
import { toast } from "../lib/toast.js";
import { button, sendCommand } from "./buttons.js";
import { askForSeat, handSeat } from "./menu/dialogs.js";
import { byId } from "./page-data.js";
import { isHost, ownName } from "./selectors.js";

/** @import {Member, State} from "./net/protocol.js" */

/** The situations that the table's own headline does not make plain. */
const NEWS = ["autopilot", "latecomer", "waiting"];

/** @param {import("./net/connection.js").Connection} connection */
export function runBanner(connection) {
  const banner = byId("banner");
  /** Watchers whom the host needs no telling about. @type {Set<string>} */
  const known = new Set();

  /** @typedef {keyof typeof banners} Situation */

  /** @returns {[Situation?, Member?]} */
  function situation() {
    const { state, presence } = connection;
    const { room, seat } = state;
    if (room.status !== "playing") return [];
    if (isHost(state) && (room.fault || room.paused)) return [room.fault ? "fault" : "paused"];
    if (seat !== null && room.seats[seat].autopilot) return ["autopilot"];
    const latecomer = room.watchers.find(
      ({ id }) => !known.has(id) && presence?.online.includes(id),
    );
    if (isHost(state) && latecomer) return ["latecomer", latecomer];
    if (seat !== null || isHost(state)) return [];
    if (ownName(state)) return ["waiting"];
    return [room.locked ? "locked" : "watching"];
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
    waiting: () => line(gettext("You are watching. The host can hand you a seat.")),
    locked: () => line(gettext("You are watching.")),
    /** @param {Member} watcher */
    latecomer: (watcher) => [
      ...line(
        gettext("{name} would like a seat.", { name: isolate(watcher.name) }),
        gettext("Hand a seat"),
        () => {
          handSeat(connection, { to: watcher.id });
          dismiss(watcher);
        },
      ),
      button(gettext("Not now"), () => dismiss(watcher), { kind: "quiet" }),
    ],
  };

  const draw = redrawn(banner, (/** @type {Situation=} */ kind, /** @type {Member=} */ who) =>
    kind ? banners[kind](/** @type {Member} */ (who)) : [],
  );

  /** @param {Member} watcher */
  function dismiss({ id }) {
    known.add(id);
    update();
  }

  function update() {
    const { room, you } = connection.state;
    const present = room.status === "lobby" ? [...room.seats, ...room.watchers] : room.seats;
    for (const { id } of present) known.add(id);
    if (you) known.add(you);
    const [kind, who] = situation();
    const old = banner.firstElementChild;
    draw(kind, who);
    const text = banner.querySelector("p");
    const unseen = text && text !== old && text.offsetWidth <= 1;
    if (unseen && kind && NEWS.includes(kind)) toast(text.textContent ?? "");
  }

  /** @type {State | undefined} */
  let before;
  connection.subscribe(() => {
    update();
    if (before) tellOfNewRole(before, connection.state);
    before = connection.state;
  });
}

/**
 * @param {State} before
 * @param {State} now
 */
function tellOfNewRole(before, now) {
  if (isHost(now) && !isHost(before)) toast(gettext("You are now the host."));
  if (before.seat !== null && now.seat === null)
    toast(gettext("You no longer have a seat, and are watching."));
  if (before.seat === null && now.seat !== null && now.view)
    toast(gettext("You have a seat. Good luck!"));
}
