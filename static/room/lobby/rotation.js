/** "Taking turns": who sits the next game out, and whose turn it is to play. */

import { h } from "../../lib/dom.js";
import { formatList, gettext, ngettext } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { redraw } from "../../lib/redraw.js";
import { switchControl } from "../../lib/settings.js";
import { sendCommand } from "../buttons.js";
import { isFull, isHost, nameOf, ownName } from "../selectors.js";

/** @import {Connection} from "../net/connection.js" */
/** @import {State} from "../net/protocol.js" */
/** @import {Proposal} from "./seat-proposal.js" */

/**
 * Fill a section with the proposal, or hide it if it has nothing to tell this viewer.
 * @type {(section: HTMLElement, connection: Connection, proposal: Proposal) => void}
 */
export function showRotation(section, connection, proposal) {
  const { state } = connection;
  const { rotation } = state.room;
  if (!rotation) return;
  const { joining, out, offline, pending } = proposal;
  const full = isFull(state);
  const watcher =
    state.seat === null && (full || out.length || joining.length) ? ownName(state) : null;
  const [host, willing] = [isHost(state), rotation.includes(state.you ?? "")];
  const news = proposalSentences(state, proposal);
  section.hidden = !(out.length || offline.length || watcher || (host && pending));
  redraw(section, [news, full, pending, host, watcher, willing], () => [
    h("h2", {}, gettext("Taking turns")),
    news.plays && h("p", {}, h("strong", {}, news.plays)),
    news.sits && h("p", {}, news.sits),
    news.away && h("p", { class: "note" }, news.away),
    watcher !== null &&
      !(out.length || pending) &&
      h("p", {}, gettext("Every seat is taken. You can watch, and the host can hand you one.")),
    pending &&
      !host &&
      h("p", { class: "note" }, gettext("The host can accept this, or choose otherwise.")),
    watcher !== null &&
      switchControl({ label: gettext("I want a turn to play") }, willing, (on) =>
        sendCommand(connection, "watch", { name: watcher, only: !on }),
      ),
  ]);
}

/**
 * Each is empty if it would name nobody.
 * @param {State} state
 * @param {Proposal} proposal
 */
export function proposalSentences(state, { joining, out, offline }) {
  /** @param {string[]} ids */
  const list = (ids) => ({ names: formatList(ids.map((id) => isolate(nameOf(state, id) ?? ""))) });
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
  return {
    plays: joining.length ? plays : "",
    sits: out.length ? sits : "",
    away: offline.length ? away : "",
  };
}
