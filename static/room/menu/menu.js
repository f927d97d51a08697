/** Everything that is not needed on every move. It follows the room for as long as it is open. */

import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { languageSwitch } from "../../lib/language-switch.js";
import { loadPart } from "../../lib/late-parts.js";
import { redrawn } from "../../lib/redraw.js";
import { switchControl } from "../../lib/settings.js";
import { siteUrl } from "../../lib/urls.js";
import { button, linkButton, sendCommand } from "../buttons.js";
import { createInvite } from "../lobby/invite.js";
import { createSeats } from "../lobby/seats.js";
import { createTableSettings } from "../lobby/table-settings.js";
import { page } from "../page-data.js";
import { showCupAndReplays } from "../results/cup.js";
import { isHost } from "../selectors.js";
import { deviceSettings } from "./device.js";
import { confirmAndSend, leaveSeat, showSeatLink } from "./dialogs.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Connection} from "../net/connection.js" */

export const openInvite = () =>
  openDialog({ title: gettext("Invite friends"), body: createInvite() });

/** @param {Connection} connection */
export function openMenu(connection) {
  if (document.querySelector("dialog.menu")) return;
  const seats = createSeats(connection);
  const settings = createTableSettings(connection);
  const gameTools = h("div", { class: "row" });
  const seatTools = h("div", { class: "stack" });
  const hosting = section(gettext("Hosting"), gameTools, settings.element);
  const own = section(gettext("Your seat"), seatTools);
  const people = section(gettext("People"), seats.element);
  const pastGames = h("section", { class: "stack" });
  const links = h(
    "section",
    { class: "row" },
    button(gettext("Invite"), openInvite, { icon: "link" }),
    linkButton(gettext("TV page"), siteUrl(`r/${page.code}/tv`), "tv"),
    linkButton(gettext("Rules"), siteUrl(`rules/${connection.state.room.game}`), "book"),
    languageSwitch(),
  );
  const dialog = openDialog({
    title: gettext("Menu"),
    className: "menu",
    drawer: true,
    body: [
      links,
      hosting,
      people,
      own,
      section(gettext("On this device"), deviceSettings()),
      pastGames,
    ],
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
    const { room, seat, you, local, view } = connection.state;
    const playing = room.status === "playing";
    const inLobby = room.status === "lobby";
    hosting.hidden = inLobby || !isHost(connection.state);
    gameTools.hidden = !playing;
    people.hidden = inLobby;
    // On a shared device, each person's tools are beside their name.
    own.hidden = you === null || Boolean(local && !(playing && view.me));
    seats.update();
    settings.update();
    drawGameTools(room.paused);
    const seated = seat !== null;
    const autopilot = seated && room.seats[seat].autopilot;
    drawSeatTools({ seated, playing, autopilot, slow: room.slow });
    showCupAndReplays(pastGames, connection.state);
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
  const toggle = () => sendCommand(connection, paused ? "resume" : "pause").then(then);
  const end = () =>
    confirmAndSend(
      connection,
      [
        gettext("The game stops here for everyone, with no places and no cup points."),
        gettext("End the game"),
      ],
      "end_game",
    ).then(then);
  return [
    button(paused ? gettext("Resume the game") : gettext("Pause the game"), toggle, {
      icon: paused ? "play" : "pause",
      key: "pause",
    }),
    button(gettext("End the game"), end, { icon: "flag", kind: "danger" }),
  ];
}

/** @typedef {{seated: boolean, playing: boolean, autopilot: boolean, slow: boolean}} SeatFacts */

/**
 * @param {Connection} connection
 * @param {SeatFacts} facts
 * @param {(ack: unknown) => unknown} then
 */
function seatControls(connection, { seated, playing, autopilot, slow }, then) {
  /** @param {boolean} on */
  const setAutopilot = (on) => sendCommand(connection, "autopilot", { on });
  const leave = () => leaveSeat(connection).then(then);
  const openOrder = async () =>
    (await loadPart(import("../orders/orders.js"))).openOrderDialog(connection);
  return [
    seated && playing && slow && button(gettext("Standing order"), openOrder, { icon: "next" }),
    seated &&
      playing &&
      switchControl(
        { label: gettext("Autopilot"), help: gettext("A bot plays for you until you take over.") },
        autopilot,
        setAutopilot,
      ),
    button(gettext("Move to another device"), () => showSeatLink(connection), { icon: "lock" }),
    seated && button(gettext("Give up your seat"), leave, { icon: "leave", kind: "danger" }),
  ];
}
