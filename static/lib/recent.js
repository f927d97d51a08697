/** The rooms and replays that this device has been to, newest first, for the home page to list. */

import { loadPreference, savePreference } from "./preferences.js";

/** As many as the server describes at once. */
const [ROOMS_KEPT, REPLAYS_KEPT] = [30, 12];

/**
 * @typedef {object} Visit
 * @property {string} id a room's code, or a replay's id
 * @property {string} game
 * @property {{name: string, bot?: string | null}[]} players
 * @property {string | null} [replay] of the game that has just finished in a room
 */
/** @typedef {Visit & {at: number}} Entry */
/** @typedef {"rooms" | "replays"} List */

/** @type {(list: List) => Entry[]} */
export const recent = (list) => loadPreference(`recent-${list}`, []);

/** @type {(list: List, id: string) => void} */
export const forget = (list, id) => save(list, without(list, id));

/** @param {Visit} visit */
export const againstBots = ({ players }) =>
  players.length > 1 && players.filter(({ bot }) => !bot).length <= 1;

/**
 * Put a room first. In a full list a game against bots makes way, so that no friends' game is lost.
 * @param {Visit} room
 */
export function rememberRoom(room) {
  listNewReplay(room);
  const others = without("rooms", room.id);
  if (others.length >= ROOMS_KEPT) others.splice(others.findLastIndex(againstBots), 1);
  save("rooms", [entryOf(room), ...others]);
}

/**
 * Bring a listed room up to date, in its place.
 * @param {Visit} room
 */
export function updateRoom(room) {
  listNewReplay(room);
  const rooms = recent("rooms");
  save(
    "rooms",
    rooms.map((entry) => (entry.id === room.id ? entryOf(room, entry.at) : entry)),
  );
}

/** @param {Visit} replay */
export function rememberReplay(replay) {
  const replays = recent("replays");
  if (replays.some(({ id }) => id === replay.id)) return;
  save("replays", [entryOf(replay), ...replays].slice(0, REPLAYS_KEPT));
}

/**
 * A room's replay is listed once, so that it stays away after it has been forgotten.
 * @param {Visit} room
 */
function listNewReplay({ id, game, players, replay }) {
  const known = recent("rooms").find((entry) => entry.id === id)?.replay;
  if (replay && replay !== known) rememberReplay({ id: replay, game, players });
}

/** @type {(list: List, entries: Entry[]) => void} */
const save = (list, entries) => savePreference(`recent-${list}`, entries);

/** @type {(list: List, id: string) => Entry[]} */
const without = (list, id) => recent(list).filter((entry) => entry.id !== id);

/** @type {(visit: Visit, at?: number) => Entry} */
const entryOf = ({ id, game, players, replay }, at = Date.now()) => ({
  id,
  game,
  players: players.map(({ name, bot }) => ({ name, bot })),
  replay,
  at,
});
