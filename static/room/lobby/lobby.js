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
import { seatProposer } from "./seat-proposal.js";
import { createSeats } from "./seats.js";
import { createTableSettings } from "./table-settings.js";

/** @import {Connection} from "../net/connection.js" */
/** @import {State} from "../net/protocol.js" */
/** @import {Proposal} from "./seat-proposal.js" */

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
  const start = createStart(connection, () => root.scrollTo(0, 0));
  const propose = seatProposer(connection);
  const count = h("span", { class: "badge" });
  const players = h("h2", { tabindex: -1 }, gettext("Players"), count);
  const pastGames = panel();
  const addLocalPlayer = button(
    gettext("Add a player on this device"),
    async () => (await loadPart(import("../device/people.js"))).addPlayer(connection),
    { icon: "plus", kind: "quiet" },
  );
  const invite = panel(h("h2", {}, gettext("Invite friends")), addLocalPlayer);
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
    if (!invite.querySelector(".invite")) addLocalPlayer.before(createInvite());
    addLocalPlayer.hidden = !ownName(state);
    const focused = root.contains(document.activeElement) && document.activeElement;
    for (const part of [invitation, seats, game, settings]) part.update();
    const proposal = propose();
    start.update(proposal);
    count.textContent = pgettext("seats taken", "{taken} of {most}", {
      taken: state.room.seats.length,
      most: gameOf(state).max_players,
    });
    showCupAndReplays(pastGames, state);
    if (!rotation.hidden || needsRotation(state, proposal))
      loadPart(import("./rotation.js")).then(({ showRotation }) =>
        showRotation(rotation, connection, propose()),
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
 * Whether anybody who wants to play lacks a seat, or the viewer could get none.
 * @type {(state: State, proposal: Proposal) => boolean}
 */
const needsRotation = (state, { joining, out, offline }) =>
  joining.length + out.length + offline.length > 0 ||
  (state.seat === null && ownName(state) !== null && isFull(state));

/** @param {...Element} children */
const panel = (...children) => h("section", { class: "surface stack" }, children);

/**
 * The footer. While a change of seats is proposed, accepting it is the host's main button.
 * @param {Connection} connection
 * @param {() => void} showSeats
 */
function createStart(connection, showSeats) {
  /** @type {string[]} */
  let members = [];
  const race = h("span", { class: "badge" });
  const note = h("p", { role: "status" });
  const accept = button(
    gettext("Change the seats"),
    () => sendCommand(connection, "seat_players", { members }).then(showSeats),
    { kind: "primary large" },
  );
  const offer = h("div", { class: "lobby-offer" }, accept);
  const begin = button(gettext("Start the game"), () => sendCommand(connection, "start"), {
    kind: "large",
    icon: "flag",
  });
  /** @param {Proposal} proposal */
  function update({ players, pending }) {
    const { state } = connection;
    const { series } = state.room;
    setText(race, series ? raceLabel(series) : "");
    race.hidden = !series;
    members = players;
    offer.hidden = !(pending && isHost(state));
    // Accepting brings the players who are missing.
    setText(note, !offer.hidden && !isFull(state) ? "" : startNote(state));
    begin.disabled = whyCannotStart(state) !== "";
    begin.hidden = !isHost(state) || (pending && begin.disabled);
    begin.classList.toggle("primary", !pending);
  }
  return { element: h("div", { class: "lobby-start" }, offer, race, note, begin), update };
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
