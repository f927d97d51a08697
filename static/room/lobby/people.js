/** Who is in the room, for the lobby, the menu and the television. */

import { h } from "../../lib/dom.js";
import { gettext, ngettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { nameTag, seatColour } from "../../lib/names.js";

/**
 * @typedef {import("../net/protocol.js").Seat & {seat: number | null, you: boolean,
 *   online: boolean, role: string | null}} Person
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
  const { seats, watchers, host, owner } = state.room;
  const hostTitle = host === owner ? gettext("Host") : gettext("Standing in as host");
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
  const presence = bot ? BOT_LABELS[bot] : online ? gettext("Online") : gettext("Offline");
  const facts = [you ? gettext("You") : presence, role, autopilot && gettext("Autopilot")];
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
    ngettext("{count} free seat", "{count} free seats", count),
  );
