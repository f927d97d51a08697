/** The requests for a seat: the first one for the host to answer, or the asker's own. */

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { isolate } from "../lib/names.js";
import { redraw } from "../lib/redraw.js";
import { toast } from "../lib/toast.js";
import { button, sendCommand } from "./buttons.js";
import { handSeat, showSeatLink } from "./menu/dialogs.js";
import { isFull, isHost, nameOf, ownRequest } from "./selectors.js";

/** @import {Connection} from "./net/connection.js" */
/** @import {SeatRequest, State} from "./net/protocol.js" */
/** @typedef {{text: string, label?: string, work?: () => unknown}} Offer */

/** @type {(root: HTMLElement, connection: Connection) => void} */
export function runRequestBar(root, connection) {
  /** The request that this page last showed as its own. @type {SeatRequest | undefined} */
  let asked;
  let cancelled = 0;

  /** @param {SeatRequest} request */
  function close({ id }) {
    cancelled = id;
    return sendCommand(connection, "decline_request", { request: id });
  }

  connection.subscribe(() => {
    const { state } = connection;
    const own = ownRequest(state);
    const granted = state.seat !== null || state.you === asked?.same_as;
    if (asked && !own && !granted && asked.id !== cancelled)
      toast(gettext("The host did not give you the seat. You can ask again."));
    asked = own;

    const request = isHost(state) ? nextForHost(connection) : own;
    if (!request) return redraw(root, null, () => []);
    /** @type {Offer} */
    const { text, label, work } = isHost(state)
      ? hostOffer(connection, request)
      : { text: askerText(connection, request) };
    redraw(root, [request, text, label], () => [
      h("p", {}, text),
      label && work && button(label, work, { kind: "primary", key: `approve-${request.id}` }),
      button(request === own ? gettext("Cancel") : gettext("Not now"), () => close(request), {
        key: `close-${request.id}`,
      }),
    ]);
  });
}

/**
 * A request waits while its asker is away, except in a slow room, where two people seldom meet. One
 * for a free seat also waits for the next lobby.
 * @param {Connection} connection
 */
const nextForHost = ({ state, presence }) =>
  state.room.seat_requests.find(
    ({ member, same_as }) =>
      (state.room.slow || presence?.online.includes(member)) &&
      (same_as || state.room.status !== "finished"),
  );

/** @type {(state: State, member: string | null) => string} */
function memberName(state, member) {
  const name = nameOf(state, member);
  // Translators: stands for the name of a host who has given none.
  return name === null ? gettext("the host") : isolate(name);
}

/** @type {(connection: Connection, request: SeatRequest) => Offer} */
function hostOffer(connection, { id, member, same_as }) {
  const { state, presence } = connection;
  const approve = () => sendCommand(connection, "approve_request", { request: id });
  const name = memberName(state, same_as ?? member);
  if (same_as === state.you) {
    const text = gettext("Somebody says they are you. If so, open your private link there.");
    return { text, label: gettext("Show my link"), work: () => showSeatLink(connection) };
  }
  if (same_as) {
    const text = presence?.online.includes(same_as)
      ? gettext("Somebody says they are {name}, on a new device. But {name} is still online.", {
          name,
        })
      : gettext("Somebody says they are {name}, on a new device.", { name });
    return { text, label: gettext("Yes, it is them"), work: approve };
  }
  const { seats, status } = state.room;
  const bot = seats.find((seat) => seat.bot);
  if (status === "lobby" && !isFull(state)) {
    const text = gettext("{name} would like a seat.", { name });
    return { text, label: gettext("Give a seat"), work: approve };
  }
  if (bot) {
    const args = { name, bot: isolate(bot.name) };
    const text = gettext("{name} would like a seat, and can replace the bot {bot}.", args);
    return { text, label: gettext("Give a seat"), work: approve };
  }
  const text = gettext("{name} would like a seat, but people hold them all.", { name });
  return { text, label: gettext("Choose one"), work: () => handSeat(connection, { to: member }) };
}

/** @type {(connection: Connection, request: SeatRequest) => string} */
function askerText({ state, presence }, { same_as }) {
  if (!same_as) return gettext("You have asked the host for a seat.");
  const { seats, owner, host, locked, slow } = state.room;
  const name = memberName(state, same_as);
  const alone = seats.every(({ id, bot }) => bot || id === same_as);
  const away = [same_as, owner, host].every((id) => !presence?.online.includes(id ?? ""));
  return alone && away && !locked && !slow
    ? gettext("You become {name} once their other device has been away for a minute.", { name })
    : gettext("You have asked the host to confirm that you are {name}.", { name });
}
