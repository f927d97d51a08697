/** Everything that is not needed on every move. It follows the room for as long as it is open. */

import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { siteUrl } from "../../lib/urls.js";
import { showEvening } from "../evening/cup.js";
import { switchControl } from "../lobby/controls.js";
import { createInvite } from "../lobby/invite.js";
import { createSeats } from "../lobby/seats.js";
import { createTableSettings } from "../lobby/table-settings.js";
import { page } from "../page-data.js";
import { attempt, button, isHost, linkButton, redrawn } from "../parts.js";
import { deviceSettings } from "./device.js";
import { confirmed, leaveSeat, showSeatLink } from "./dialogs.js";
import { words } from "./words.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Connection} from "../net/connection.js" */

export const openInvite = () => openDialog({ title: words.invite, body: createInvite() });

/** @param {Connection} connection */
export function openMenu(connection) {
  if (document.querySelector("dialog.menu")) return;
  const seats = createSeats(connection);
  const settings = createTableSettings(connection);
  const gameTools = h("div", { class: "row" });
  const seatTools = h("div", { class: "stack" });
  const hosting = section(words.hosting, gameTools, settings.element);
  const own = section(words.yourSeat, seatTools);
  const people = section(words.people, seats.element);
  const evening = h("section", { class: "stack" });
  const links = h(
    "section",
    { class: "row" },
    button(words.inviteShort, openInvite, { icon: "link" }),
    linkButton(words.tv, siteUrl(`r/${page.code}/tv`), "tv"),
    linkButton(words.rules, siteUrl(`rules/${connection.state.room.game}`), "book"),
  );
  const dialog = openDialog({
    title: words.menu,
    className: "menu",
    drawer: true,
    body: [links, hosting, people, own, section(words.thisDevice, deviceSettings()), evening],
  });

  /** @param {unknown} ack */
  const closeIfDone = (ack) => ack && dialog.close();
  const drawGameTools = redrawn(gameTools, (/** @type {boolean} */ paused) =>
    gameButtons(connection, paused, closeIfDone),
  );
  const drawSeatTools = redrawn(seatTools, (/** @type {SeatFacts} */ facts) =>
    seatControls(connection, facts, closeIfDone),
  );

  const stop = connection.subscribe(() => {
    const { room, seat, you } = connection.state;
    const playing = room.status === "playing";
    const inLobby = room.status === "lobby";
    hosting.hidden = inLobby || !isHost(connection.state);
    gameTools.hidden = !playing;
    people.hidden = inLobby;
    own.hidden = you === null;
    seats.update();
    settings.update();
    drawGameTools(room.paused);
    const seated = seat !== null;
    drawSeatTools({ seated, playing, autopilot: seated && room.seats[seat].autopilot });
    showEvening(evening, room);
  });
  dialog.addEventListener("close", stop);
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
const section = (title, ...children) =>
  h("section", { class: "stack" }, h("h3", { class: "eyebrow" }, title), ...children);

/**
 * @param {Connection} connection
 * @param {boolean} paused
 * @param {(ack: unknown) => unknown} then
 */
function gameButtons(connection, paused, then) {
  const toggle = () => attempt(connection, paused ? "resume" : "pause").then(then);
  const end = () =>
    confirmed(connection, [words.endGameQuestion, words.endGame], "end_game").then(then);
  return [
    button(paused ? words.resume : words.pause, toggle, {
      icon: paused ? "play" : "pause",
      key: "pause",
    }),
    button(words.endGame, end, { icon: "flag", kind: "danger" }),
  ];
}

/** @typedef {{seated: boolean, playing: boolean, autopilot: boolean}} SeatFacts */

/**
 * @param {Connection} connection
 * @param {SeatFacts} facts
 * @param {(ack: unknown) => unknown} then
 */
function seatControls(connection, { seated, playing, autopilot }, then) {
  /** @param {boolean} on */
  const setAutopilot = (on) => attempt(connection, "autopilot", { on });
  const leave = () => leaveSeat(connection).then(then);
  return [
    seated && playing && switchControl(words.autopilot, autopilot, setAutopilot),
    button(words.otherDevice, () => showSeatLink(connection), { icon: "lock" }),
    seated && button(words.leave, leave, { icon: "leave", kind: "danger" }),
  ];
}
