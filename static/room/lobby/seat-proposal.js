/** Who should play the next game, when the seated people are not those whose turn it is. */

import { gameOf, seatQueue } from "../selectors.js";

/** @import {Connection} from "../net/connection.js" */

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
 * host moves to the watchers by hand, and does not propose them again for the same game.
 * @param {Connection} connection
 * @returns {() => Proposal}
 */
export function seatProposer(connection) {
  /** @type {{lobby: string, seated: string[], players: string[]} | undefined} */
  let before;
  /** @type {string[]} */
  let movedByHand = [];

  return () => {
    const { state, presence } = connection;
    const { room } = state;
    const seated = room.seats.flatMap(({ id, bot }) => (bot ? [] : id));
    const lobby = `${room.game} ${room.games_started}`;
    if (before?.lobby !== lobby) movedByHand = [];
    else if (!sameMembers(seated, before.players)) movedByHand.push(...before.seated);
    movedByHand = without(movedByHand, seated);

    const [queue, most] = [seatQueue(connection), gameOf(state).max_players];
    const players = without(queue, movedByHand).slice(0, most);
    before = { lobby, seated, players };
    const [joining, out] = [without(players, seated), without(queue, players)];
    const wanting = (presence && room.rotation) || [];
    return {
      players,
      joining,
      out,
      offline: wanting.length > most ? without(wanting, queue) : [],
      pending: joining.length > 0 || (out.length > 0 && room.seats.length > most),
    };
  };
}

/** @type {(ids: string[], others: string[]) => string[]} */
const without = (ids, others) => ids.filter((id) => !others.includes(id));

/** @type {(these: string[], those: string[]) => boolean} */
const sameMembers = (these, those) =>
  these.length === those.length && !without(these, those).length;
