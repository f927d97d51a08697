/** The cover that says whom to pass the device to, and the button in the bar that says who has it. */

import { announce } from "../../lib/announce.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { isolate, nameTag } from "../../lib/names.js";
import { redraw } from "../../lib/redraw.js";
import { colourPiece } from "../lobby/colour-piece.js";
import { byId } from "../page-data.js";
import { gameOf, ownName } from "../selectors.js";
import { taskOf } from "./turns.js";

/** @import {Connection} from "../net/connection.js" */
/** @import {State} from "../net/protocol.js" */
/** @import {Copy} from "./local-players.js" */
/** @import {SharedDevice} from "./shared-device.js" */

/** @param {State} state */
const nameIn = (state) => ({ name: isolate(ownName(state) ?? "") });

/** @param {State} state */
const passTo = (state) => gettext("Pass the device to {name}", nameIn(state));

/**
 * Where players have no piece of their own, a colour would be taken for one of the game's.
 * @param {State} state
 */
const pieceOf = (state) =>
  state.seat !== null && gameOf(state).colours.length
    ? colourPiece(state.room.seats[state.seat].colour)
    : h("span", { class: "person-piece" }, icon("person"));

/** @type {(connection: Connection, device: SharedDevice) => void} */
export function runCover(connection, device) {
  const cover = h("section", {
    class: "device-cover",
    "aria-labelledby": "device-cover-title",
    tabindex: -1,
    hidden: true,
  });
  const holder = h("div", { class: "device-holder", hidden: true });
  byId("main").append(cover);
  byId("banner").before(holder);
  let said = "";

  connection.subscribe(() => {
    const { room, local, you } = connection.state;
    const playing = room.status === "playing";
    holder.hidden = cover.hidden = true;
    if (!playing) return;
    const { copy, shows } = device.turns.viewpoint;
    const next = shows === "table" ? device.turns.next : undefined;
    holder.hidden = !local && shows === "all";
    holder.dataset.shows = shows;
    cover.hidden = !next;
    redraw(holder, [shows, you, room.seats], () => holderButton(device, copy, shows));
    redraw(cover, [next?.state.you, room.seats], () => next && coverContent(device, next));

    const turn = shows === "decision" ? gettext("{name}’s turn", nameIn(copy.state)) : "";
    const saying = next ? passTo(next.state) : turn;
    if (saying && saying !== said) announce(saying);
    // Not on its button, where a second press of Enter would show the next person's hand.
    if (next && document.activeElement === document.body) cover.focus({ preventScroll: true });
    said = saying;
  });
}

/** @type {(device: SharedDevice, next: Copy) => Element[]} */
function coverContent(device, { connection, state }) {
  const attributes = {
    class: "button primary large",
    "data-key": `uncover-${state.you}`,
    onclick: () => device.look(connection),
  };
  return [
    pieceOf(state),
    h("h2", { id: "device-cover-title" }, passTo(state)),
    h("button", attributes, icon("eye"), gettext("Show my hand")),
  ];
}

/** @type {(device: SharedDevice, copy: Copy, shows: string) => Element} */
function holderButton(device, { state }, shows) {
  const open = shows === "all";
  const label = {
    all: gettext("Hide {name}’s hand", nameIn(state)),
    decision: gettext("{name}’s turn. Look at a hand", nameIn(state)),
  }[shows];
  const attributes = {
    class: "button",
    "aria-label": label,
    title: label,
    "aria-haspopup": open ? null : "dialog",
    onclick: () => (open ? device.look() : askWhoLooks(device)),
  };
  // Translators: a very short button, by which one of the people on a device looks at their cards.
  const hands = h("span", { class: "name" }, pgettext("of cards", "Hands"));
  return shows === "table"
    ? h("button", attributes, icon("eye"), hands)
    : h("button", attributes, pieceOf(state), nameTag(ownName(state) ?? ""), [
        icon(open ? "hidden" : "eye"),
      ]);
}

/** @param {SharedDevice} device */
function askWhoLooks(device) {
  const buttons = device.turns.copies.map(({ connection, state }) => {
    const onclick = () => {
      dialog.close();
      device.look(connection);
    };
    const name = nameTag(ownName(state) ?? "");
    return h("button", { class: "button", onclick }, pieceOf(state), name, [
      h("small", {}, noteOn(state)),
    ]);
  });
  const dialog = openDialog({
    title: gettext("Who is looking?"),
    body: [
      h("p", { class: "muted" }, gettext("Take the device, and then press your own name.")),
      h("div", { class: "device-people" }, buttons),
    ],
  });
}

/** @param {State} state */
function noteOn(state) {
  if (state.seat === null) return pgettext("heading over the watchers", "Watching");
  if (state.room.seats[state.seat].autopilot) return gettext("Autopilot");
  return taskOf(state) && gettext("Yet to choose");
}
