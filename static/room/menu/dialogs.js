/** The dialogs by which a seat changes hands or devices. */

import { confirm, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { isolate } from "../../lib/names.js";
import { loadPreference } from "../../lib/preferences.js";
import { caption } from "../../lib/settings.js";
import { button, sendCommand } from "../buttons.js";
import { roomLinks } from "../lobby/address.js";
import { copyButton, linkField, reachNote } from "../lobby/invite.js";
import { bindNameForm } from "../lobby/name-form.js";
import { seatLink } from "../net/identity.js";
import { byId } from "../page-data.js";
import { ownName } from "../selectors.js";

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
  return (await confirm(...asking, { grave: true })) ? sendCommand(connection, type, fields) : null;
}

/** @param {Connection} connection */
export function leaveSeat(connection) {
  if (connection.state.room.status !== "playing") return sendCommand(connection, "leave");
  return confirmed(
    connection,
    [
      gettext("A bot takes your seat for the rest of this game. Only the host can give it back."),
      gettext("Give up your seat"),
    ],
    "leave",
  );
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
  askName(connection, {
    title: gettext("Ask for a seat"),
    label: gettext("Ask"),
    help: gettext(
      "The host can hand you a bot’s seat. If you have lost your own, take any other name for now: you get yours back with the seat.",
    ),
  });

/** @param {Connection} connection */
export const rename = (connection) =>
  askName(connection, { title: gettext("Change your name"), label: gettext("Save") });

/** @param {Connection} connection */
export async function showSeatLink(connection) {
  const reach = await roomLinks();
  const field = linkField(
    gettext("Your private link"),
    seatLink(reach.links[0], connection.token ?? ""),
  );
  const warning = h(
    "p",
    { class: "note warning" },
    icon("lock"),
    gettext("Keep it to yourself: anyone who has it can see your hand and play as you."),
  );
  openDialog({
    title: gettext("Move to another device"),
    body: stack(
      h(
        "p",
        {},
        gettext(
          "Open this link on your other device, and it plays as you. This one keeps working.",
        ),
      ),
      warning,
      field,
      reachNote(reach),
    ),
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
    openDialog({
      title: gettext("Hand over a seat"),
      body: h(
        "p",
        {},
        gettext("Nobody is waiting for a seat. Have them open this room’s link and give a name."),
      ),
    });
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
    caption(
      gettext("It is the same person"),
      gettext("They lost their device or browser. Their name and cup points go along."),
    ),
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
    if (await sendCommand(connection, "hand_seat", fields)) dialog.close();
  }
  const dialog = openDialog({
    title: gettext("Hand over a seat"),
    body: stack(
      h("label", { class: "field" }, gettext("Whose seat"), member),
      h("label", { class: "field" }, gettext("Who gets it"), to),
      sameRow,
      h("p", { class: "note" }, gettext("Whoever has the seat now sees nothing more of it.")),
    ),
    actions: [button(gettext("Hand it over"), hand, { kind: "primary" })],
  });
}

/**
 * @param {{id: string, name: string, bot?: string | null}[]} members
 * @param {string} [chosen]
 */
function memberSelect(members, chosen) {
  const options = members.map(({ id, name, bot }) =>
    h(
      "option",
      { value: id, selected: id === chosen },
      bot ? gettext("{name} (bot)", { name: isolate(name) }) : isolate(name),
    ),
  );
  return h("select", { class: "input", translate: "no" }, options);
}
