/** The list of this device's rooms, with those that wait for its move first. */

import { gettext, ngettext, pgettext } from "../lib/i18n.js";
import { loadPreference, savePreference } from "../lib/preferences.js";
import { againstBots, recent, rememberRoom } from "../lib/recent.js";
import { siteUrl } from "../lib/urls.js";
import { createList } from "./list.js";
import { listNames, titleOf } from "./wording.js";

/** @import {Entry} from "../lib/recent.js" */
/** @import {Summaries, Summary} from "./summaries.js" */

const SHOWN = 3;

/**
 * @param {HTMLElement} section
 * @param {import("./wording.js").Titles} games
 * @returns {(summaries: Summaries | null) => void} until it is called, the rooms have no status
 */
export function listRooms(section, games) {
  /** @type {Summaries | null} */
  let known = null;
  adoptLastSeat();

  function rows() {
    const rooms = recent("rooms").map((entry) => ({ entry, summary: known?.rooms[entry.id] }));
    rooms.sort((a, b) => rank(a) - rank(b) || deadlineOf(a) - deadlineOf(b));
    return rooms.map(({ entry, summary }) => ({
      id: entry.id,
      href: siteUrl(`r/${entry.id}`),
      icon: iconOf(entry, summary),
      title: titleOf(games, entry.game),
      people: againstBots(entry) ? gettext("Against bots") : listNames(entry.players),
      status: summary ? statusOf(summary, known?.now ?? 0) : "",
      yourMove: summary?.your_move,
      alwaysShown: summary?.status === "playing" && !againstBots(entry),
    }));
  }

  const heading = gettext("Your games");
  const draw = createList(section, { list: "rooms", heading, shown: SHOWN, rows });
  return (summaries) => {
    known = summaries ?? known;
    draw();
  };
}

/** An earlier release kept only the last room in which this browser had a seat. */
function adoptLastSeat() {
  const { code } = loadPreference("last-seat", { code: "" });
  if (!code) return;
  rememberRoom({ id: code, game: "", players: [] });
  savePreference("last-seat", null);
}

/** @typedef {{entry: Entry, summary?: Summary | null}} ListedRoom */

/** @param {ListedRoom} room */
function rank({ entry, summary }) {
  if (summary?.your_move) return againstBots(entry) ? 1 : 0;
  if (againstBots(entry)) return 4;
  return summary?.status === "playing" ? 2 : 3;
}

/** @param {ListedRoom} room */
const deadlineOf = ({ summary }) => summary?.deadline ?? Number.MAX_SAFE_INTEGER;

/** @type {(entry: Entry, summary?: Summary | null) => import("../lib/icons.js").IconName} */
function iconOf(entry, summary) {
  if (againstBots(entry)) return "bot";
  if (summary?.status !== "playing") return summary?.is_group ? "trophy" : "flag";
  return summary.slow ? "clock" : "flag";
}

/** @type {(summary: Summary, now: number) => string} */
function statusOf({ status, paused, is_group, seats, waiting, your_move, deadline }, now) {
  if (your_move) return deadline ? yourMoveWithin(deadline - now) : gettext("Your move");
  if (status !== "playing" && is_group) return gettext("Your group’s cup and past games");
  if (status === "lobby") return gettext("Not started yet");
  if (status === "finished") return pgettext("of a game", "Finished");
  if (paused) return gettext("Paused");
  return gettext("Waiting for {names}", { names: listNames(waiting.map((seat) => seats[seat])) });
}

/** @param {number} ms */
function yourMoveWithin(ms) {
  const minutes = Math.max(1, Math.floor(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  const days = Math.floor(hours / 24);
  if (days >= 2)
    return ngettext("Your move: {count} day left", "Your move: {count} days left", days);
  if (hours >= 2)
    return ngettext("Your move: {count} hour left", "Your move: {count} hours left", hours);
  return ngettext("Your move: {count} minute left", "Your move: {count} minutes left", minutes);
}
