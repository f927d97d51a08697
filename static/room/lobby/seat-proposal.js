/** Who should play the next game, when the seated people are not those whose turn it is. */

import { gameOf, seatQueue } from "../selectors.js";

/** @import {Connection} from "../net/connection.js" */
/** @import {Room} from "../net/protocol.js" */

/**
 * @typedef {object} Proposal lists of member ids
 * @property {string[]} players
 * @property {string[]} joining the players who have no seat yet
 * @property {string[]} out
 * @property {string[]} offline those who are passed over at a crowded table
 * @property {boolean} pending whether accepting would change any seat
 */

/**
 * Returns a function that gives the current proposal. Call it for every state: it notes whom the
 * host moves to the watchers, and does not propose them again for the same game.
 * @param {Connection} connection
 * @returns {() => Proposal}
 */
export function seatProposer(connection) {
  /** @type {Room | undefined} */
  let before;
  /** @type {string[]} */
  let wereSeated = [];

  return () => {
    const { state, presence } = connection;
    const { room } = state;
    const seated = room.seats.map(({ id }) => id);
    const sameLobby = before?.game === room.game && before.games_started === room.games_started;
    wereSeated = [...new Set([...(sameLobby ? wereSeated : []), ...seated])];
    before = room;

    const [queue, most] = [seatQueue(connection), gameOf(state).max_players];
    const players = queue
      .filter((id) => seated.includes(id) || !wereSeated.includes(id))
      .slice(0, most);
    const joining = players.filter((id) => !seated.includes(id));
    const out = queue.filter((id) => !players.includes(id));
    const wanting = (presence && room.rotation) || [];
    return {
      players,
      joining,
      out,
      offline: wanting.length > most ? wanting.filter((id) => !queue.includes(id)) : [],
      pending: joining.length > 0 || (out.length > 0 && seated.length > most),
    };
  };
}
