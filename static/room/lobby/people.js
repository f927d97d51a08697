/** Who is in the room, for the lobby, the menu and the television. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { nameTag, seatColour } from "../../lib/names.js";
import { words } from "./words.js";

/**
 * @typedef {import("../net/protocol.js").Seat & {seat: number | null, you: boolean,
 *   online: boolean, role: string | null}} Person
 */

/**
 * The seated, then the watchers.
 * @param {import("../net/connection.js").Connection} connection
 * @returns {Person[]}
 */
export function peopleOf({ state, presence }) {
  const { seats, watchers, host, owner } = state.room;
  const hostTitle = host === owner ? words.host : words.standIn;
  return [...seats, ...watchers].map((member, index) => ({
    bot: null,
    autopilot: false,
    ...member,
    seat: index < seats.length ? index : null,
    you: member.id === state.you,
    online: member.id === state.you || (presence?.online.includes(member.id) ?? true),
    role: member.id === host ? hostTitle : null,
  }));
}

/**
 * @param {Person} person
 * @param {import("../../lib/dom.js").Child} [control]
 */
export function personRow({ name, bot, autopilot, seat, you, online, role }, control) {
  const presence = bot ? words.bot(bot) : online ? words.online : words.offline;
  const facts = [you ? words.you : presence, role, autopilot && words.autopilot];
  const style = seat === null ? undefined : { "--seat": seatColour(seat) };
  return h(
    "li",
    { class: `person ${bot || online ? "" : "away"}` },
    h(
      "span",
      { class: "person-piece", style },
      icon(bot ? "bot" : role ? "crown" : seat === null ? "eye" : "person"),
    ),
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
    words.freeSeats(count),
  );
