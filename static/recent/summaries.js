/** Asking the server how this device's rooms stand, and which of its replays still exist. */

import { forget, recent, updateRoom } from "../lib/recent.js";
import { loadLocalTokens } from "../room/net/identity.js";
import { postJson } from "../room/net/post.js";

/**
 * @typedef {object} Summary see docs/protocol.md
 * @property {string} game
 * @property {"lobby" | "playing" | "finished"} status
 * @property {boolean} slow
 * @property {boolean} paused
 * @property {boolean} is_group
 * @property {{name: string, bot: string | null}[]} seats
 * @property {number[]} waiting
 * @property {boolean} your_move
 * @property {number | null} deadline
 * @property {string | null} replay
 */
/** @typedef {{now: number, rooms: Record<string, Summary | null>, replays: string[]}} Summaries */

/**
 * Fetch the summaries, and forget the rooms and replays that are gone.
 * @returns {Promise<Summaries | null>} null if there is nothing to ask, or no answer
 */
export async function refreshRecent() {
  const codes = recent("rooms").map(({ id }) => id);
  const replays = recent("replays").map(({ id }) => id);
  if (!codes.length && !replays.length) return null;
  const rooms = Object.fromEntries(codes.map((code) => [code, loadLocalTokens(code)]));
  /** @type {Summaries | null} */
  const answer = await postJson("api/summaries", { rooms, replays }).catch(() => null);
  if (!answer) return null;
  for (const id of replays) if (!answer.replays.includes(id)) forget("replays", id);
  for (const [id, room] of Object.entries(answer.rooms)) {
    if (room) updateRoom({ id, game: room.game, players: room.seats, replay: room.replay });
    else forget("rooms", id);
  }
  return answer;
}
