/** Before a game: who plays, how others get in, and what is played. */

import { fill, h } from "../../lib/dom.js";
import { gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { loadPart } from "../../lib/late-parts.js";
import { isolate } from "../../lib/names.js";
import { setText } from "../../lib/redraw.js";
import { button, sendCommand } from "../buttons.js";
import { byId } from "../page-data.js";
import { showCupAndReplays } from "../results/cup.js";
import { raceLabel } from "../results/series.js";
import { gameOf, isFull, isHost, nameOf, ownName } from "../selectors.js";
import { createGameChoice } from "./game-choice.js";
import { takeOverInvitation } from "./invitation.js";
import { createInvite } from "./invite.js";
import { createSeats } from "./seats.js";
import { createTableSettings } from "./table-settings.js";

/** @import {Connection} from "../net/connection.js" */
/** @import {State} from "../net/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 */
export function runLobby(root, connection) {
  /** @type {ReturnType<typeof createLobby> | undefined} */
  let lobby;
  let wasShown = false;
  connection.subscribe(() => {
    lobby ??= createLobby(root, connection);
    const shown = connection.state.room.status === "lobby";
    root.hidden = !shown;
    if (shown) lobby.show(!wasShown);
    else fill(root);
    wasShown = shown;
  });
}

/**
 * Add the panels to the columns that the server drew around its invitation.
 * @param {HTMLElement} root
 * @param {Connection} connection with its first state
 */
function createLobby(root, connection) {
  const element = /** @type {HTMLElement} */ (root.firstElementChild);
  const invitation = takeOverInvitation(connection);
  const seats = createSeats(connection);
  const game = createGameChoice(connection);
  const settings = createTableSettings(connection);
  const start = createStart(connection);
  const count = h("span", { class: "badge" });
  const players = h("h2", { tabindex: -1 }, gettext("Players"), count);
  const pastGames = panel();
  const invite = panel(h("h2", {}, gettext("Invite friends")));
  const rotation = Object.assign(panel(), { hidden: true });
  byId("lobby-people").append(rotation, panel(players, seats.element), pastGames, invite);
  fill(
    byId("lobby-game"),
    panel(game.element),
    panel(h("h2", {}, gettext("At the table")), settings.element),
  );
  element.append(start.element);

  /** @param {boolean} entering whether the lobby was not on show before */
  function show(entering) {
    const { state } = connection;
    if (!element.isConnected) fill(root, element);
    // Not before it is needed: a page that opens on a running game would fetch the QR code.
    if (!invite.querySelector(".invite")) invite.append(createInvite());
    const focused = root.contains(document.activeElement) && document.activeElement;
    for (const part of [invitation, seats, game, settings, start]) part.update();
    count.textContent = pgettext("seats taken", "{taken} of {most}", {
      taken: state.room.seats.length,
      most: gameOf(state).max_players,
    });
    showCupAndReplays(pastGames, state);
    if (!rotation.hidden || needsRotation(state))
      loadPart(import("./rotation.js")).then(({ showRotation }) =>
        showRotation(rotation, connection),
      );
    if (entering) root.scrollTop = 0;
    // The name form disappears on joining, and "Add bot" with the last free seat.
    const unfocused = document.activeElement === document.body;
    const focusLost = focused && (unfocused || focused.closest("[hidden]"));
    if (entering && unfocused && !invitation.element.hidden) invitation.focus();
    else if ((entering && unfocused) || focusLost) players.focus({ preventScroll: true });
  }
  return { show };
}

/**
 * Whether the table is too small for all who want to play, or for the viewer.
 * @param {State} state
 */
function needsRotation(state) {
  const { rotation, seats } = state.room;
  const wanted = state.seat === null && ownName(state) ? seats.length + 1 : 0;
  return Math.max(wanted, rotation?.length ?? 0) > gameOf(state).max_players;
}

/** @param {...Element} children */
const panel = (...children) => h("section", { class: "surface stack" }, children);

/** @param {Connection} connection */
function createStart(connection) {
  const race = h("span", { class: "badge" });
  const note = h("p", { role: "status" });
  const begin = button(gettext("Start the game"), () => sendCommand(connection, "start"), {
    kind: "primary large",
    icon: "flag",
  });
  function update() {
    const { state } = connection;
    const { series } = state.room;
    setText(race, series ? raceLabel(series) : "");
    race.hidden = !series;
    setText(note, startNote(state));
    begin.hidden = !isHost(state);
    begin.disabled = whyCannotStart(state) !== "";
  }
  return { element: h("div", { class: "lobby-start" }, race, note, begin), update };
}

/** @param {State} state */
function whyCannotStart(state) {
  const game = gameOf(state);
  const seated = state.room.seats.length;
  if (seated < game.min_players)
    return ngettext(
      "Needs {count} more player: invite a friend or add a bot.",
      "Needs {count} more players: invite a friend or add a bot.",
      game.min_players - seated,
    );
  return seated > game.max_players
    ? ngettext(
        "{game} seats {most}. Choose {count} player to sit this one out.",
        "{game} seats {most}. Choose {count} players to sit this one out.",
        seated - game.max_players,
        { game: game.title, most: game.max_players },
      )
    : "";
}

/** @param {State} state */
function startNote(state) {
  const { host, locked } = state.room;
  if (isHost(state))
    return (
      whyCannotStart(state) ||
      (state.seat === null ? gettext("You have no seat, so you will watch.") : "")
    );
  const couldJoin = !ownName(state) && !locked && !isFull(state);
  return couldJoin ? gettext("Give your name to take a seat.") : waitingFor(nameOf(state, host));
}

/** @param {string | null} host */
const waitingFor = (host) =>
  host
    ? gettext("Waiting for {name} to start the game.", { name: isolate(host) })
    : gettext("Waiting for the host to start the game.");
