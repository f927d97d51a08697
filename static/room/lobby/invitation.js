/**
 * The first thing that a guest sees: a name field and one button. The server draws it, and this
 * takes over the same elements, so that typing is never interrupted.
 */

import { gettext, pgettext } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { setText } from "../../lib/redraw.js";
import { claimToBe } from "../menu/dialogs.js";
import { byId } from "../page-data.js";
import { gameOf, isFull, isHost, isLockedOut, nameOf, ownName, ownRequest } from "../selectors.js";
import { invitation } from "./early-invitation.js";
import { bindNameForm } from "./name-form.js";

/** @import {State} from "../net/protocol.js" */

/**
 * Take over the invitation, and send the name if it was submitted while the page was loading.
 * @param {import("../net/connection.js").Connection} connection with its first state
 */
export function takeOverInvitation(connection) {
  const [title, note] = [byId("invitation-title"), byId("invitation-note")];
  const dialog = /** @type {HTMLDialogElement} */ (invitation.querySelector("dialog"));

  /** @param {string} name */
  function send(name) {
    const { state } = connection;
    const seatFree = state.room.status === "lobby" && !isFull(state);
    return connection.send(seatFree ? "join" : "watch", { name }).finally(() => {
      dialog.open = true;
    });
  }
  const { form, input, button } = bindNameForm(invitation, send, (member) =>
    claimToBe(connection, member),
  );
  if (!dialog.open && connection.state.seat === null) form.requestSubmit();
  else dialog.open = true;
  input.value ||= ownName(connection.state) ?? "";

  function update() {
    const { state } = connection;
    const lockedOut = isLockedOut(state);
    // A watcher who has a name is told of their turn by the rotation.
    const waiting = isFull(state) && ownName(state) !== null;
    invitation.hidden = state.seat !== null || waiting || Boolean(ownRequest(state)?.same_as);
    setText(title, gettext("Play {game}", { game: gameOf(state).title }));
    setText(
      note,
      lockedOut
        ? gettext("The host has locked this room. You can watch.")
        : isFull(state)
          ? gettext("Every seat is taken. You can watch, and the host can hand you one.")
          : welcome(state),
    );
    dialog.hidden = lockedOut;
    setText(button, isFull(state) ? pgettext("button", "Watch") : gettext("Join"));
  }

  /** With the name filled in, a phone's keyboard would only be in the way. */
  const focus = () => (input.value ? button : input).focus();
  return { element: invitation, update, focus };
}

/** @param {State} state */
function welcome(state) {
  if (isHost(state)) return gettext("This room is yours. Take a seat, then invite your friends.");
  const host = nameOf(state, state.room.host);
  if (!host) return "";
  const args = { name: isolate(host) };
  return state.room.slow
    ? gettext("{name} has a seat for you, in a game over days: move when you have time.", args)
    : gettext("{name} has a seat for you.", args);
}
