/**
 * A record as a row of moments: 0 is the start, and each move leads to the next. It is read from
 * the record's views and events alone, so it outlives any change to the rules.
 */

import { applyPatch } from "../lib/patches.js";

/** @import {Patch} from "../lib/patches.js" */
/** @import {GameEvent, Scene} from "../table/contract.js" */

/**
 * @typedef {object} GameRecord
 * @property {string} game
 * @property {string} checksum
 * @property {Record<string, any>} options
 * @property {{name: string, colour?: string, earlier?: {name: string, moves: number}[]}[]} players
 * @property {object[] | null} results
 * @property {{events: GameEvent[], view: any, private: any[]}} start
 * @property {{seat: number, action: object | null, events: GameEvent[], view: Patch, private: Patch[]}[]} steps
 */

export class Timeline {
  /** @param {GameRecord} record */
  constructor(record) {
    this.last = record.steps.length;
    this.stopped = !record.results;
    this.players = record.players;
    const moves = record.players.map(() => 0);
    /** Who held each seat when it had made so many moves. */
    const holders = () =>
      record.players.map(
        (player, seat) => player.earlier?.find((each) => moves[seat] <= each.moves) ?? player,
      );
    this.moments = [{ ...record.start, mover: -1, players: holders() }];
    for (const step of record.steps) {
      const before = this.moments[this.moments.length - 1];
      if (step.action) moves[step.seat]++;
      this.moments.push({
        players: holders(),
        mover: step.seat,
        events: step.events,
        view: applyPatch(before.view, step.view),
        private: before.private.map((secrets, seat) => applyPatch(secrets, step.private[seat])),
      });
    }
  }

  /** @type {(at: number, seat: number | null) => Scene} */
  scene(at, seat) {
    const moment = this.moments[at];
    const view = { ...moment.view, seat, me: seat === null ? null : moment.private[seat] };
    const players = at === this.last ? this.players : moment.players;
    return { view, seat, players, prompt: null, sealed: false, pending: null };
  }

  /**
   * What a seat saw happen in the moments `from` to `to`, both included.
   * @type {(from: number, to: number, seat: number | null) => GameEvent[]}
   */
  events(from, to, seat) {
    return this.moments
      .slice(from, to + 1)
      .flatMap(({ events, players }) =>
        events.map((event) => /** @type {GameEvent} */ ({ ...event, holders: players })),
      )
      .filter(({ audience }) => !audience || audience.includes(seat));
  }
}
