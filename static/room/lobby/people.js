/** Who is in the room, for the lobby, the menu and the television. */

import { h } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { nameTag } from "../../lib/names.js";
import { gameOf } from "../selectors.js";
import { colourPiece } from "./colour-piece.js";

/**
 * @typedef {Omit<import("../net/protocol.js").Seat, "colour"> & {colour?: string, marked: boolean,
 *   seat: number | null, you: boolean, local: boolean, online: boolean | null, role: string | null}} Person
 *   `online` is null in a slow room, where it does not matter.
 */

/** @type {Record<string, string>} */
const BOT_LABELS = {
  easy: gettext("Easy bot"),
  normal: gettext("Normal bot"),
  hard: gettext("Hard bot"),
};

/**
 * The seated, then the watchers.
 * @param {import("../net/connection.js").Connection} connection
 * @returns {Person[]}
 */
export function peopleOf({ state, presence }) {
  const { seats, watchers, host, owner, slow } = state.room;
  const hostTitle = host === owner ? gettext("Host") : gettext("Standing in as host");
  return [...seats, ...watchers].map((member, index) => ({
    bot: null,
    autopilot: false,
    ...member,
    seat: index < seats.length ? index : null,
    marked: gameOf(state).colours.length > 0,
    you: (state.local ?? [state.you]).includes(member.id),
    local: Boolean(state.local?.includes(member.id)),
    online: slow ? null : member.id === state.you || (presence?.online.includes(member.id) ?? true),
    role: member.id === host ? hostTitle : null,
  }));
}

/**
 * A disc in a seat's colour. Where players choose colours, it bears that colour's mark.
 * @param {Person} person
 */
function personPiece({ bot, seat, role, colour, marked }) {
  if (colour && marked) return colourPiece(colour);
  const sign = icon(bot ? "bot" : role ? "crown" : seat === null ? "eye" : "person");
  return colour ? colourPiece(colour, sign) : h("span", { class: "person-piece" }, sign);
}

/**
 * @param {Person} person
 * @param {import("../../lib/dom.js").Child} [control]
 * @param {Element} [piece]
 */
export function personRow(person, control, piece = personPiece(person)) {
  const { name, bot, autopilot, you, local, online, role } = person;
  const link = online !== null && (online ? gettext("Online") : gettext("Offline"));
  const presence = bot ? BOT_LABELS[bot] : link;
  const own = local ? gettext("On this device") : gettext("You");
  const facts = [you ? own : presence, role, autopilot && gettext("Autopilot")];
  return h(
    "li",
    { class: `person ${bot || online !== false ? "" : "away"}` },
    piece,
    h(
      "span",
      { class: "person-text" },
      nameTag(name),
      h("small", {}, facts.filter(Boolean).join(" · ")),
    ),
    control,
  );
}

/** @param {number} count */
export const freeSeats = (count) =>
  count > 0 &&
  h(
    "li",
    { class: "person free" },
    h("span", { class: "person-piece" }, icon("person")),
    ngettext("{count} free seat", "{count} free seats", count),
  );
