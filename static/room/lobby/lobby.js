/** Before a game: who plays, how others get in, and what is played. */

import { fill, h } from "../../lib/dom.js";
import { loadStyles } from "../../lib/loading.js";
import { showEvening } from "../evening/cup.js";
import { attempt, button, gameOf, isHost, nameOf, ownName } from "../parts.js";
import { createGameChoice } from "./game-choice.js";
import { createInvite } from "./invite.js";
import { createJoin } from "./join.js";
import { createSeats } from "./seats.js";
import { createTableSettings } from "./table-settings.js";
import { words } from "./words.js";

/** @import {Connection} from "../net/connection.js" */
/** @import {State} from "../net/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export async function runLobby(root, connection) {
  await Promise.all([loadStyles("room/lobby/lobby.css"), loadStyles("room/lobby/panels.css")]);
  const join = createJoin(connection);
  const seats = createSeats(connection);
  const game = createGameChoice(connection);
  const settings = createTableSettings(connection);
  const start = createStart(connection);
  const count = h("span", { class: "badge" });
  const players = h("h2", { tabindex: -1 }, words.players, count);
  const evening = panel();

  const people = [
    join.element,
    panel(players, seats.element),
    evening,
    panel(h("h2", {}, words.invite), createInvite()),
  ];
  const play = [panel(game.element), panel(h("h2", {}, words.table), settings.element)];
  const columns = [people, play].map((panels) => h("div", { class: "stack" }, panels));
  const lobby = h(
    "div",
    { class: "lobby" },
    h("div", { class: "lobby-columns" }, columns),
    start.element,
  );

  connection.subscribe(() => {
    const { room } = connection.state;
    if (room.status !== "lobby") return fill(root);
    const arriving = !lobby.isConnected;
    if (arriving) fill(root, lobby);
    const focused = root.contains(document.activeElement) && document.activeElement;
    for (const part of [join, seats, game, settings, start]) part.update();
    count.textContent = words.seatsTaken(room.seats.length, gameOf(connection.state).max_players);
    showEvening(evening, room);
    if (arriving) root.scrollTop = 0;
    // The name form goes on joining, and "Add bot" with the last seat.
    const lost =
      focused && (document.activeElement === document.body || focused.closest("[hidden]"));
    const unplaced = arriving && document.activeElement === document.body;
    if (unplaced && !join.element.hidden) join.focus();
    else if (unplaced || lost) players.focus({ preventScroll: true });
  });
}

/** @param {...Element} children */
const panel = (...children) => h("section", { class: "surface stack" }, children);

/** @param {Connection} connection */
function createStart(connection) {
  const note = h("p", { role: "status" });
  const begin = button(words.start, () => attempt(connection, "start"), {
    kind: "primary large",
    icon: "flag",
  });
  function update() {
    const { state } = connection;
    const text = startNote(state);
    if (note.textContent !== text) note.textContent = text;
    begin.hidden = !isHost(state);
    begin.disabled = obstacle(state) !== "";
  }
  return { element: h("div", { class: "lobby-start" }, note, begin), update };
}

/** @param {State} state */
function obstacle(state) {
  const game = gameOf(state);
  const seated = state.room.seats.length;
  if (seated < game.min_players) return words.tooFew(game.min_players - seated);
  return seated > game.max_players ? words.tooMany(game, seated - game.max_players) : "";
}

/** @param {State} state */
function startNote(state) {
  const { seats, host, locked } = state.room;
  if (isHost(state)) return obstacle(state) || (state.seat === null ? words.hostUnseated : "");
  const couldJoin = !ownName(state) && !locked && seats.length < gameOf(state).max_players;
  return couldJoin ? words.giveName : words.waitingFor(nameOf(state, host));
}
