/** The first thing that a guest sees: a name, and one button. */

import { h } from "../../lib/dom.js";
import { gameOf, isHost, nameOf, ownName } from "../parts.js";
import { createNameForm } from "./name-form.js";
import { words } from "./words.js";

/** @param {import("../net/connection.js").Connection} connection */
export function createJoin(connection) {
  const isFull = () => connection.state.room.seats.length >= gameOf(connection.state).max_players;
  const form = createNameForm(
    words.join,
    (name) => connection.send(isFull() ? "watch" : "join", { name }),
    ownName(connection.state),
  );
  const title = h("h2");
  const note = h("p", { class: "muted" });
  const element = h("section", { class: "surface stack join" }, title, note, form.element);

  function update() {
    const { state } = connection;
    const shutOut = state.room.locked && state.you === null;
    element.hidden = state.seat !== null;
    title.textContent = words.joinTitle(gameOf(state).title);
    note.textContent = shutOut ? words.locked : isFull() ? words.full : welcome(state);
    note.hidden = !note.textContent;
    form.element.hidden = shutOut || (isFull() && ownName(state) !== null);
    form.send.textContent = isFull() ? words.watch : words.join;
  }

  /** With a name remembered, a phone's keyboard would only be in the way. */
  const focus = () => (form.input.value ? form.send : form.input).focus();
  return { element, update, focus };
}

/** @param {import("../net/protocol.js").State} state */
function welcome(state) {
  if (isHost(state)) return words.youHost;
  const host = nameOf(state, state.room.host);
  return host ? words.invitedBy(host) : "";
}
