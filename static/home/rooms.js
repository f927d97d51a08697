/** Making a room, and getting its host there. */

import { siteUrl } from "../lib/urls.js";
import { Connection } from "../room/net/connection.js";
import { keepingSeat, rememberMembership, tokenStore } from "../room/net/identity.js";
import { postJson } from "../room/net/post.js";

const TIMEOUT_MS = 15000;

/** @typedef {{code: string, token: string}} NewRoom */

/**
 * @param {string} game
 * @param {Record<string, any>} options
 * @param {string} [password]
 * @returns {Promise<NewRoom>} rejects with a `Refusal`
 */
export async function createRoom(game, options, password) {
  const answer = await postJson("api/rooms", { game, options, password });
  keepToken(answer);
  return answer;
}

/** @param {NewRoom} room */
export function keepToken({ code, token }) {
  tokenStore(code).save(token);
  rememberMembership(code, true);
}

/**
 * Sit down, fill the table with bots and start. Whatever of that fails or takes too long can still
 * be done in the lobby, so this rejects only if the name is refused.
 * @param {NewRoom} room
 * @param {{game: string, options: Record<string, any>, series: number}} setup
 * @param {import("./bot-game.js").BotGame} choices
 * @param {number} seats
 */
export function startAgainstBots({ code }, setup, { name, level }, seats) {
  const connection = new Connection(code, tokenStore(code));
  async function setUp() {
    await connection.send("join", { name });
    await connection.send("configure", setup);
    for (let seat = 1; seat < seats; seat++) await connection.send("add_bot", { level });
    await connection.send("start");
  }
  const tooLong = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const done = setUp().catch((refusal) => refusal.code === "bad_name" && Promise.reject(refusal));
  return Promise.race([done, tooLong]).finally(() => connection.close());
}

/** @param {NewRoom} room */
export function enterRoom({ code, token }) {
  location.assign(keepingSeat(siteUrl(`r/${code}`), token));
}
