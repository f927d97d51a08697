/** Who sits the next game out, when there are more people than seats. */

import { h } from "../../lib/dom.js";
import { formatList, gettext, ngettext } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { redraw } from "../../lib/redraw.js";
import { switchControl } from "../../lib/settings.js";
import { button, sendCommand } from "../buttons.js";
import { gameOf, isFull, isHost, nameOf, ownName, seatQueue } from "../selectors.js";

/** @import {Connection} from "../net/connection.js" */

/** @param {Connection} connection */
function proposalOf(connection) {
  const { state, presence } = connection;
  const { seats, rotation } = state.room;
  const [queue, most] = [seatQueue(connection), gameOf(state).max_players];
  const seated = seats.map(({ id }) => id);
  const [players, out] = [queue.slice(0, most), queue.slice(most)];
  const joining = out.length ? players.filter((id) => !seated.includes(id)) : [];
  const crowded = presence && rotation && rotation.length > most;
  /** @param {string[]} ids */
  const names = (ids) => ids.map((id) => isolate(nameOf(state, id) ?? ""));
  return {
    players,
    out: names(out),
    joining: names(joining),
    offline: names(crowded ? rotation.filter((id) => !queue.includes(id)) : []),
    pending: out.length > 0 && (joining.length > 0 || seated.length > most),
  };
}

/**
 * Fill a section with the proposal, or hide it if everybody has a seat.
 * @type {(section: HTMLElement, connection: Connection) => void}
 */
export function showRotation(section, connection) {
  const { state } = connection;
  const { rotation } = state.room;
  if (!rotation) return;
  const proposal = proposalOf(connection);
  const { players, out, offline, pending } = proposal;
  const full = out.length > 0 || isFull(state);
  const watcher = state.seat === null && full ? ownName(state) : null;
  const [host, willing] = [isHost(state), rotation.includes(state.you ?? "")];
  const accept = () => sendCommand(connection, "seat_players", { members: players });
  section.hidden = !(out.length || offline.length || watcher);
  redraw(section, [proposal, host, watcher, willing], () => [
    h("h2", {}, gettext("Taking turns")),
    ...sentences(proposal),
    watcher !== null &&
      !out.length &&
      h("p", {}, gettext("Every seat is taken. You can watch, and the host can hand you one.")),
    pending &&
      (host
        ? button(gettext("Change the seats"), accept, { kind: "primary", icon: "check" })
        : h("p", { class: "note" }, gettext("The host can accept this, or choose otherwise."))),
    watcher !== null &&
      switchControl({ label: gettext("I want a turn to play") }, willing, (on) =>
        sendCommand(connection, "watch", { name: watcher, only: !on }),
      ),
  ]);
}

/** @param {ReturnType<typeof proposalOf>} proposal */
function sentences({ joining, out, offline }) {
  /** @param {string[]} people */
  const list = (people) => ({ names: formatList(people) });
  const plays = ngettext(
    "It is {names}’s turn to play.",
    "It is the turn of {names} to play.",
    joining.length,
    list(joining),
  );
  const sits = ngettext(
    "{names} sits this one out, and can predict the winner for cup points.",
    "{names} sit this one out, and can predict the winner for cup points.",
    out.length,
    list(out),
  );
  const away = ngettext(
    "{names} is offline, and is passed over until they are back.",
    "{names} are offline, and are passed over until they are back.",
    offline.length,
    list(offline),
  );
  return [
    joining.length > 0 && h("p", {}, h("strong", {}, plays)),
    out.length > 0 && h("p", {}, sits),
    offline.length > 0 && h("p", { class: "note" }, away),
  ];
}
