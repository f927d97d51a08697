/** What can be done about one person: by the host, or by that person. */

import { openDialog } from "../../lib/dialog.js";
import { isolate } from "../../lib/names.js";
import { attempt, button, isHost } from "../parts.js";
import { confirmed, handSeat, leaveSeat, rename, showSeatLink, stack } from "./dialogs.js";
import { words } from "./words.js";

/** @import {Connection} from "../net/connection.js" */
/** @import {Person} from "../lobby/people.js" */
/** @typedef {[offered: boolean, label: string, work: () => unknown, kind?: string]} Tool */

/**
 * @param {Connection} connection
 * @param {Person} person
 */
export function managePerson(connection, person) {
  const tools = person.you ? ownTools(connection, person) : hostTools(connection, person);
  const buttons = tools.map(([offered, label, work, kind]) => {
    const press = () => {
      dialog.close();
      return work();
    };
    return offered && button(label, press, { kind });
  });
  const dialog = openDialog({ title: isolate(person.name), body: stack(buttons) });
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
    [seat === null || state.room.status === "lobby", words.rename, () => rename(connection)],
    [true, words.otherDevice, () => showSeatLink(connection)],
    [isHost(state) && state.room.watchers.length > 0, words.handSeat, hand],
    [seat !== null, words.leave, () => leaveSeat(connection), "danger"],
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
    () => confirmed(connection, [question, label], type, { member, ...fields }),
  ];
  const hand = () => handSeat(connection, seat === null ? { to: member } : { member });
  const takeOff = () => attempt(connection, "autopilot", { member, on: false });
  return [
    [playing && autopilot, words.autopilotOff, takeOff],
    [
      playing && !autopilot,
      ...asking("autopilot", words.autopilotOn, words.autopilotQuestion(name), { on: true }),
    ],
    [player && status === "lobby", words.unseat, () => attempt(connection, "unseat", { member })],
    [seats.length > 0, words.handSeat, hand],
    [!bot, ...asking("give_host", words.giveHost, words.giveHostQuestion(name))],
    [!bot, ...asking("remove", words.remove, words.removeQuestion(name)), "danger"],
  ];
}
