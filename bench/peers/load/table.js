/** What a scenario needs of a room, on any of the servers. */

import { RECORDS } from "../servers/records.js";

export const PLAYERS = 4;

/**
 * @typedef {object} Table
 * @property {() => Promise<void>} move make one move; resolves when the last client has it
 * @property {() => number} spectatorBytes all that one spectator has been sent
 * @property {() => Promise<void>} [prepare] get ready for a move, such as by starting a new game
 *
 * @typedef {{port: number, game: string, spectators: number, slowest?: boolean}} Order
 * @typedef {(order: Order) => Promise<Table>} OpenTable
 */

/** Counts the clients that have yet to hear of a move. */
export class Arrivals {
  #missing = 0;
  #done = () => {};

  /**
   * @param {number} clients
   * @returns {Promise<void>}
   */
  expect(clients) {
    this.#missing = clients;
    return new Promise((resolve) => {
      this.#done = resolve;
    });
  }

  arrived() {
    if (--this.#missing === 0) this.#done();
  }
}

/**
 * A stand-in game's steps, round and round.
 * @param {string} game
 */
export function* stepsOf(game) {
  const steps = RECORDS.find((record) => record.game === game)?.steps ?? [];
  while (steps.length > 0) yield* steps;
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => Promise<T>} make
 * @param {number} atOnce
 */
export async function inBatches(count, make, atOnce) {
  const made = [];
  for (let start = 0; start < count; start += atOnce) {
    const batch = Array.from({ length: Math.min(atOnce, count - start) }, (_, n) => start + n);
    made.push(...(await Promise.all(batch.map(make))));
  }
  return made;
}
