/** Adding a player to this device, and what can be done about each one here. */

import { confirm } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { toast } from "../../lib/toast.js";
import { sendCommand } from "../buttons.js";
import { askName, leaveSeat, rename, showSeatLink } from "../menu/dialogs.js";
import { isFull } from "../selectors.js";
import { connect } from "./local-players.js";
import { SharedDevice, stylesLoaded } from "./shared-device.js";

/** @import {Person} from "../lobby/people.js" */
/** @import {Tool} from "../menu/person.js" */
/** @import {Connection} from "../net/connection.js" */

/** The server takes no more tokens for one room in a request for summaries or for Web Push. */
const MOST_PEOPLE = 10;

/** @param {Connection} connection the page's */
export function addPlayer(connection) {
  if (connection.state.local?.length === MOST_PEOPLE) {
    const text = ngettext(
      "A device takes up to {count} person.",
      "A device takes up to {count} people.",
      MOST_PEOPLE,
    );
    return toast(text, "bad");
  }
  /** @param {string} name */
  async function send(name) {
    await stylesLoaded;
    const newcomer = connect(null);
    try {
      await newcomer.send(isFull(connection.state) ? "watch" : "join", { name });
    } catch (refusal) {
      newcomer.close();
      throw refusal;
    }
    (connection.device ?? new SharedDevice(connection)).add(newcomer);
  }
  const note = isFull(connection.state)
    ? gettext("Every seat is taken, so they will watch until one is free.")
    : gettext("You pass the device round. Each hand stays hidden until its owner asks to see it.");
  askName(
    connection,
    { title: gettext("Add a player on this device"), label: gettext("Add"), send, theirs: "" },
    () => [h("p", { class: "muted" }, note)],
  );
}

/** @type {(device: SharedDevice, person: Person) => Tool[]} */
export function localTools(device, { id, name, seat, autopilot }) {
  const own = device.connectionOf(id);
  if (!own) return [];
  const { status, owner } = own.state.room;
  const [seated, inLobby] = [seat !== null, status === "lobby"];

  /**
   * Drop the person from this device, if they confirm it and the server takes the command.
   * @type {(question: string | false, label: string, type: string, fields?: object) => [string, () => unknown]}
   */
  const dropping = (question, label, type, fields) => [
    label,
    async () => {
      if (question && !(await confirm(question, label, { destructive: true }))) return;
      if (await sendCommand(own, type, fields)) device.forget(own);
    },
  ];
  const args = { name: isolate(name) };
  return [
    [inLobby || !seated, gettext("Change your name"), () => rename(own, name)],
    [
      inLobby && !seated && !isFull(own.state),
      gettext("Take a seat"),
      () => sendCommand(own, "join", { name }),
    ],
    [
      seated && status === "playing",
      autopilot ? gettext("Take off autopilot") : gettext("Put on autopilot"),
      () => sendCommand(own, "autopilot", { on: !autopilot }),
    ],
    [true, gettext("Move to another device"), () => showSeatLink(own)],
    [
      true,
      ...dropping(
        gettext(
          "{name} stays in the room, and this device forgets them. Open their private link on the other device first.",
          args,
        ),
        gettext("Play only on the other device"),
        "share_device",
        { device: null },
      ),
    ],
    [seated, gettext("Give up your seat"), () => leaveSeat(own), "danger"],
    [
      id !== owner,
      ...dropping(
        seated &&
          status === "playing" &&
          gettext("{name} is put out of the room. In a game, a bot takes their seat.", args),
        gettext("Remove from the room"),
        "quit",
      ),
      "danger",
    ],
  ];
}
