/** What can be done about one person: by the host, or by that person. */

import { openDialog } from "../../lib/dialog.js";
import { gettext } from "../../lib/i18n.js";
import { loadPart } from "../../lib/late-parts.js";
import { isolate } from "../../lib/names.js";
import { button, sendCommand } from "../buttons.js";
import { isHost } from "../selectors.js";
import { confirmAndSend, handSeat, leaveSeat, rename, showSeatLink, stack } from "./dialogs.js";

/** @import {Connection} from "../net/connection.js" */
/** @import {Person} from "../lobby/people.js" */
/** @typedef {[offered: boolean, label: string, work: () => unknown, kind?: string]} Tool */

/**
 * @param {Connection} connection
 * @param {Person} person
 */
export async function managePerson(connection, person) {
  if (person.local && connection.device) {
    const { localTools } = await loadPart(import("../device/people.js"));
    return openTools(isolate(person.name), localTools(connection.device, person));
  }
  const tools = person.you ? ownTools(connection, person) : hostTools(connection, person);
  openTools(isolate(person.name), tools);
}

/**
 * For the host, from a chat line, whose sender may have no name and so be in no list.
 * @type {(connection: Connection, member: string, name: string | null) => void}
 */
export function moderateSender(connection, member, name) {
  const shown = name === null ? gettext("Spectator") : isolate(name);
  openTools(shown, moderationTools(connection, member, shown));
}

/** @type {(title: string, tools: Tool[]) => void} */
function openTools(title, tools) {
  const buttons = tools.map(([offered, label, work, kind]) => {
    const press = () => {
      dialog.close();
      return work();
    };
    return offered && button(label, press, { kind });
  });
  const dialog = openDialog({ title, body: stack(buttons) });
}

/**
 * @param {Connection} connection
 * @param {Person} person
 * @returns {Tool[]}
 */
function ownTools(connection, { id, seat }) {
  const { state } = connection;
  const hand = () => handSeat(connection, seat === null ? { to: id } : { member: id });
  return [
    [
      seat === null || state.room.status === "lobby",
      gettext("Change your name"),
      () => rename(connection),
    ],
    [true, gettext("Move to another device"), () => showSeatLink(connection)],
    [isHost(state) && state.room.watchers.length > 0, gettext("Hand over a seat"), hand],
    [seat !== null, gettext("Give up your seat"), () => leaveSeat(connection), "danger"],
  ];
}

/**
 * @param {Connection} connection
 * @param {Person} person
 * @returns {Tool[]}
 */
function hostTools(connection, { id: member, name, bot, seat, autopilot }) {
  const { status, seats } = connection.state.room;
  const player = !bot && seat !== null;
  const playing = player && status === "playing";
  /**
   * @param {string} type
   * @param {string} label
   * @param {string} question
   * @returns {[string, () => unknown]}
   */
  const asking = (type, label, question, fields = {}) => [
    label,
    () => confirmAndSend(connection, [question, label], type, { member, ...fields }),
  ];
  const hand = () => handSeat(connection, seat === null ? { to: member } : { member });
  const takeOff = () => sendCommand(connection, "autopilot", { member, on: false });
  return [
    [playing && autopilot, gettext("Take off autopilot"), takeOff],
    [
      playing && !autopilot,
      ...asking(
        "autopilot",
        gettext("Put on autopilot"),
        gettext("A bot will play for {name} until they take over again.", { name: isolate(name) }),
        { on: true },
      ),
    ],
    [
      player && status === "lobby",
      gettext("Move to the watchers"),
      () => sendCommand(connection, "unseat", { member }),
    ],
    [seats.length > 0, gettext("Hand over a seat"), hand],
    [
      !bot,
      ...asking(
        "give_host",
        gettext("Make host"),
        gettext("{name} becomes the host. Only they can give the role back.", {
          name: isolate(name),
        }),
      ),
    ],
    ...(bot ? [] : moderationTools(connection, member, isolate(name))),
  ];
}

/** @type {(connection: Connection, member: string, name: string) => Tool[]} */
function moderationTools(connection, member, name) {
  const { owner, muted } = connection.state.room;
  const on = !muted.includes(member);
  const removal = gettext("Remove from the room");
  const question = gettext("{name} is put out of the room. In a game, a bot takes their seat.", {
    name,
  });
  return [
    [
      member !== owner,
      on ? gettext("Mute in the chat") : gettext("Let them chat again"),
      () => sendCommand(connection, "mute", { member, on }),
    ],
    [
      member !== owner,
      removal,
      () => confirmAndSend(connection, [question, removal], "remove", { member }),
      "danger",
    ],
  ];
}
