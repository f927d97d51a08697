/** The dialogs by which a seat changes hands or devices. */

import { confirm, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { isolate } from "../../lib/names.js";
import { loadPreference } from "../../lib/preferences.js";
import { roomLinks } from "../lobby/address.js";
import { caption } from "../lobby/controls.js";
import { copyButton, linkField, reachNote } from "../lobby/invite.js";
import { bindNameForm } from "../lobby/name-form.js";
import { seatLink } from "../net/identity.js";
import { byId } from "../page-data.js";
import { attempt, button, ownName } from "../parts.js";
import { words } from "./words.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Connection} from "../net/connection.js" */

/** @param {...(Child | Child[])} children */
export const stack = (...children) => h("div", { class: "stack" }, ...children);

/**
 * Send a command that is hard to undo, if the player confirms it.
 * @param {Connection} connection
 * @param {[question: string, yes: string]} asking
 * @param {string} type
 * @param {object} [fields]
 */
export async function confirmed(connection, asking, type, fields) {
  return (await confirm(...asking, { grave: true })) ? attempt(connection, type, fields) : null;
}

/** @param {Connection} connection */
export function leaveSeat(connection) {
  if (connection.state.room.status !== "playing") return attempt(connection, "leave");
  return confirmed(connection, [words.leaveQuestion, words.leave], "leave");
}

/**
 * @param {Connection} connection
 * @param {{title: string, label: string, help?: string}} about
 */
function askName(connection, { title, label, help }) {
  /** @param {string} name */
  async function submit(name) {
    await connection.send(connection.state.seat === null ? "watch" : "join", { name });
    dialog.close();
  }
  const template = /** @type {HTMLTemplateElement} */ (byId("name-form"));
  const { form, input, button } = bindNameForm(document.importNode(template.content, true), submit);
  input.value = ownName(connection.state) ?? loadPreference("name", "");
  button.textContent = label;
  const dialog = openDialog({ title, body: stack(help && h("p", {}, help), form) });
}

/** @param {Connection} connection */
export const askForSeat = (connection) =>
  askName(connection, { title: words.askForSeat, label: words.ask, help: words.askHelp });

/** @param {Connection} connection */
export const rename = (connection) =>
  askName(connection, { title: words.rename, label: words.save });

/** @param {Connection} connection */
export async function showSeatLink(connection) {
  const reach = await roomLinks();
  const field = linkField(words.seatLink, seatLink(reach.links[0], connection.token ?? ""));
  const warning = h("p", { class: "note warning" }, icon("lock"), words.seatLinkWarning);
  openDialog({
    title: words.otherDevice,
    body: stack(h("p", {}, words.seatLinkHelp), warning, field, reachNote(reach)),
    actions: [copyButton(field)],
  });
}

/**
 * @param {Connection} connection
 * @param {{member?: string, to?: string}} chosen the seat or the watcher that the host began from
 */
export function handSeat(connection, chosen) {
  const { seats, watchers } = connection.state.room;
  if (!watchers.length) {
    openDialog({ title: words.handSeat, body: h("p", {}, words.noWatchers) });
    return;
  }
  const away = seats.find(({ id, bot }) => !bot && !connection.presence?.online.includes(id));
  // A bot comes first: whoever is offline may only have a sleeping phone.
  const likeliest = chosen.member ?? (seats.find(({ bot }) => bot) ?? away)?.id;
  const member = memberSelect(seats, likeliest);
  const to = memberSelect(watchers, chosen.to);
  const same = h("input", { type: "checkbox", role: "switch" });
  const sameRow = h(
    "label",
    { class: "switch" },
    caption(words.samePerson, words.samePersonHelp),
    same,
  );
  const offerSame = () => {
    sameRow.hidden = seats[member.selectedIndex]?.bot !== null;
  };
  member.onchange = offerSame;
  offerSame();

  async function hand() {
    const same_person = same.checked && !sameRow.hidden;
    const fields = { member: member.value, to: to.value, same_person };
    if (await attempt(connection, "hand_seat", fields)) dialog.close();
  }
  const dialog = openDialog({
    title: words.handSeat,
    body: stack(
      h("label", { class: "field" }, words.whichSeat, member),
      h("label", { class: "field" }, words.toWhom, to),
      sameRow,
      h("p", { class: "note" }, words.handHelp),
    ),
    actions: [button(words.handOver, hand, { kind: "primary" })],
  });
}

/**
 * @param {{id: string, name: string, bot?: string | null}[]} members
 * @param {string} [chosen]
 */
function memberSelect(members, chosen) {
  const options = members.map(({ id, name, bot }) =>
    h("option", { value: id, selected: id === chosen }, bot ? words.botName(name) : isolate(name)),
  );
  return h("select", { class: "input" }, options);
}
