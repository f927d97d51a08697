/** The room's notices in the chat, by the kind that the server names. */

import { gettext } from "../lib/i18n.js";
import { isolate } from "../lib/names.js";

/** @type {Record<string, (names: {name: string, other: string}) => string>} */
const NOTICES = {
  joined: (names) => gettext("{name} joined.", names),
  left: (names) => gettext("{name} left their seat.", names),
  unseated: (names) => gettext("{name} no longer has a seat.", names),
  removed: (names) => gettext("{name} was removed.", names),
  seat_handed: (names) => gettext("{name}’s seat went to {other}.", names),
  device_changed: (names) => gettext("{name} now plays on another device.", names),
  returned: (names) => gettext("{name} is back on their earlier device.", names),
  host: (names) => gettext("{name} is now the host.", names),
  autopilot_on: (names) => gettext("A bot is playing for {name}.", names),
  autopilot_off: (names) => gettext("{name} took over again.", names),
  timed_out: (names) => gettext("{name} ran out of time, so a bot moved.", names),
  paused: (names) => gettext("{name} paused the game.", names),
  resumed: (names) => gettext("{name} resumed the game.", names),
  stopped: (names) => gettext("{name} ended the game.", names),
};

/**
 * Undefined for a kind that this page does not know.
 * @param {import("./net/protocol.js").ChatLine} line
 */
export const noticeText = ({ notice = "", name, other, same_person }) =>
  NOTICES[same_person ? "device_changed" : notice]?.({
    // Translators: stands for the name of a host who has given none, as in "{name} joined."
    name: name === null ? gettext("The host") : isolate(name),
    other: isolate(other ?? ""),
  });

/**
 * Whether everybody must see this notice, even with the chat closed.
 * @param {import("./net/protocol.js").ChatLine} line
 */
export const isHandOver = ({ notice }) => notice === "seat_handed" || notice === "returned";
