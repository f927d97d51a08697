/** The dialogs by which a seat changes hands or devices. */

import { confirm, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { isolate } from "../../lib/names.js";
import { loadPreference } from "../../lib/preferences.js";
import { button, sendCommand } from "../buttons.js";
import { privateQrUrl, roomLinks } from "../lobby/address.js";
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
export async function confirmAndSend(connection, asking, type, fields) {
  // Another game may begin while the question is open.
  const command = { game: connection.state.room.games_started, ...fields };
  return (await confirm(...asking, { destructive: true }))
    ? sendCommand(connection, type, command)
    : null;
}

/** @param {Connection} connection */
export function leaveSeat(connection) {
  if (connection.state.room.status !== "playing") return sendCommand(connection, "leave");
  return confirmAndSend(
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
 * @param {{title: string, label: string, send: (name: string) => Promise<unknown>, theirs?: string}} about
 *   with `theirs` to start from, the name is not that of this browser's owner
 * @param {(close: () => void) => Child[]} [more] what follows the form
 */
export function askName(connection, { title, label, send, theirs }, more) {
  const own = theirs === undefined;
  const close = () => dialog.close();
  const template = /** @type {HTMLTemplateElement} */ (byId("name-form"));
  const { form, input, button } = bindNameForm(
    document.importNode(template.content, true),
    (name) => send(name).then(close),
    own &&
      connection.state.seat === null &&
      ((member) => claimToBe(connection, member).then(close)),
    own,
  );
  if (!own) input.parentElement?.firstChild?.replaceWith(gettext("Name"));
  input.value = theirs ?? ownName(connection.state) ?? loadPreference("name", "");
  button.textContent = label;
  const dialog = openDialog({ title, body: stack(form, more?.(close)) });
}

/** @type {(connection: Connection, member: string) => Promise<unknown>} */
export const claimToBe = (connection, member) =>
  sendCommand(connection, "request_seat", { same_as: member });

/**
 * Ask for any free seat under a name, or say which of the people here one is.
 * @param {Connection} connection
 */
export function askForSeat(connection) {
  const { room, you } = connection.state;
  const people = [...room.seats.filter(({ bot }) => !bot), ...room.watchers];
  const claims = people
    .filter(({ id }) => id !== you && (id === room.owner || room.seats.some((s) => s.id === id)))
    .map(({ id, name }) => [id, gettext("I am {name}, on a new device", { name: isolate(name) })]);
  if (room.owner && !people.some(({ id }) => id === room.owner))
    claims.push([room.owner, gettext("I am the host, on a new device")]);
  askName(
    connection,
    {
      title: gettext("Ask for any free seat"),
      label: gettext("Ask"),
      send: (name) => connection.send("request_seat", { name }),
    },
    (close) => [
      h("h3", { class: "eyebrow" }, gettext("Or get your own seat back")),
      ...claims.map(([id, label]) => button(label, () => claimToBe(connection, id).then(close))),
    ],
  );
}

/**
 * @param {Connection} connection
 * @param {string} [theirs] the present name, if this is one of several people on the device
 */
export const rename = (connection, theirs) =>
  askName(connection, {
    title: gettext("Change your name"),
    label: gettext("Save"),
    send: (name) => connection.send(connection.state.seat === null ? "watch" : "join", { name }),
    theirs,
  });

export const privateLinkWarning = () =>
  h(
    "p",
    { class: "note warning" },
    icon("lock"),
    gettext("Keep it to yourself: anyone who has it can see your hand and play as you."),
  );

/** @param {Connection} connection */
export async function showSeatLink(connection) {
  const reach = await roomLinks();
  const link = seatLink(reach.links[0], connection.token ?? "");
  const field = linkField(gettext("Your private link"), link);
  const qr = reach.from !== "here" && (await privateQrUrl(link));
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
      privateLinkWarning(),
      qr && h("img", { class: "invite-qr", src: qr, alt: gettext("QR code of your private link") }),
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
  const member = memberSelect(seats, chosen.member);
  const to = memberSelect(watchers, chosen.to);
  const game = connection.state.room.games_started;

  async function hand() {
    if (!member.reportValidity() || !to.reportValidity()) return;
    const fields = { game, member: member.value, to: to.value };
    if (await sendCommand(connection, "hand_seat", fields)) dialog.close();
  }
  const dialog = openDialog({
    title: gettext("Hand over a seat"),
    body: stack(
      h("label", { class: "field" }, gettext("Whose seat"), member),
      h("label", { class: "field" }, gettext("Who gets it"), to),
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
      { value: id, translate: "no", selected: id === chosen },
      bot ? gettext("{name} (bot)", { name: isolate(name) }) : isolate(name),
    ),
  );
  const nobody = h("option", { value: "" }, gettext("Choose…"));
  return h("select", { class: "input", required: true }, nobody, options);
}
