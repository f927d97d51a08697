/**
 * One line on the player's own situation in a game, with the button that changes it. It is in the
 * bar, so that the table keeps its size. A narrow bar has room for the button alone.
 */

import { h } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { askForSeat, handSeat } from "./menu/dialogs.js";
import { byId } from "./page-data.js";
import { attempt, button, isHost, ownName, redrawn } from "./parts.js";
import { words } from "./words.js";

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
    fault: () => line(words.fault, words.endGame, () => attempt(connection, "end_game")),
    paused: () => line(words.paused, words.resume, () => attempt(connection, "resume")),
    autopilot: () =>
      line(words.onAutopilot, words.takeOver, () =>
        attempt(connection, "autopilot", { on: false }),
      ),
    watching: () => line(words.youWatch, words.askForSeat, () => askForSeat(connection)),
    waiting: () => line(words.youWait),
    locked: () => line(words.youWatch),
    /** @param {Member} watcher */
    latecomer: (watcher) => [
      ...line(words.wantsSeat(watcher.name), words.handSeat, () => {
        handSeat(connection, { to: watcher.id });
        dismiss(watcher);
      }),
      button(words.notNow, () => dismiss(watcher), { kind: "quiet" }),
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
  if (isHost(now) && !isHost(before)) toast(words.nowHost);
  if (before.seat !== null && now.seat === null) toast(words.nowWatching);
  if (before.seat === null && now.seat !== null && now.view) toast(words.nowSeated);
}
