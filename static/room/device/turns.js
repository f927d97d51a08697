/** Whose turn it is at a shared device, and whose hand is on its screen. */

/** @import {Connection} from "../net/connection.js" */
/** @import {State} from "../net/protocol.js" */
/** @import {Copy} from "./local-players.js" */

/**
 * Whose copy of the room the page shows, and how much of it: `all`, a public decision without their
 * secrets, or only the table.
 * @typedef {{copy: Copy, shows: "all" | "decision" | "table"}} Viewpoint
 */

/** Stands for the look at one's cards before a game opens, which has no prompt of its own. */
const FIRST_LOOK = "first look";

/**
 * What a person is asked for now, as an id that changes when they have answered. Null if nothing.
 * @param {State} state
 */
export function taskOf({ room, seat, prompt }) {
  if (room.status !== "playing" || room.paused || room.fault) return null;
  if (seat === null || room.seats[seat].autopilot) return null;
  if (room.unready.includes(seat)) return FIRST_LOOK;
  return room.opens_at && room.unready.length ? null : (prompt?.id ?? null);
}

export class Turns {
  /** @type {Copy[]} */
  copies = [];
  /** Who has asked to see their hand. @type {Connection | undefined} */
  #looking;
  /** Who was last called to the device. @type {Connection | undefined} */
  #called;

  /** The person who should have the device, if anybody here is waited for. */
  get next() {
    const copy = this.#copyOf(this.#called);
    return copy && taskOf(copy.state) ? copy : undefined;
  }

  /** @returns {Viewpoint} */
  get viewpoint() {
    const [looking, next] = [this.#copyOf(this.#looking), this.next];
    if (looking) return { copy: looking, shows: "all" };
    if (next?.state.prompt?.public && taskOf(next.state) !== FIRST_LOOK)
      return { copy: next, shows: "decision" };
    if (!this.copies[0].state.view) return { copy: this.copies[0], shows: "all" };
    const playing = this.#seated.find(({ state }) => !state.room.seats[state.seat ?? 0].autopilot);
    return { copy: playing ?? this.#seated[0] ?? this.copies[0], shows: "table" };
  }

  /** Whether there is anybody here to hide a hand from. */
  get hasRivals() {
    return this.#seated.length > 1;
  }

  /** @param {Connection} [connection] without one, every hand is covered */
  look(connection) {
    this.#looking = connection;
  }

  /** @param {Copy[]} copies the room's next state, as each person has it */
  advance(copies) {
    const game = this.#game;
    const [looked, called] = [this.#taskOf(this.#looking), this.#taskOf(this.#called)];
    this.copies = copies;
    if (game !== this.#game) {
      const players = this.#seated.length ? this.#seated : copies;
      this.#looking = this.#game && players.length === 1 ? players[0].connection : undefined;
      this.#called = undefined;
    } else if (this.hasRivals && this.#isDone(looked)) {
      this.#looking = undefined;
    }
    if (!called || called !== this.#taskOf(this.#called)) this.#callNext();
  }

  /**
   * Whether the person who is looking has made their last decision in a row.
   * @param {string | null} before their task
   */
  #isDone(before) {
    const now = this.#taskOf(this.#looking);
    const over = this.copies[0].state.room.status !== "playing";
    return over || (before !== null && before !== now && (now === null || before === FIRST_LOOK));
  }

  /** The device goes round in seat order. */
  #callNext() {
    const last = this.#copyOf(this.#called)?.state.seat ?? -1;
    const asked = this.#seated.filter(({ state }) => taskOf(state));
    const next = asked.find(({ state }) => (state.seat ?? 0) > last) ?? asked[0];
    this.#called = next?.connection ?? this.#called;
  }

  /** The number of the game on the table, or 0. */
  get #game() {
    const state = this.copies[0]?.state;
    return state?.view ? state.room.games_started : 0;
  }

  get #seated() {
    return this.copies
      .filter(({ state }) => state.seat !== null)
      .sort((one, other) => (one.state.seat ?? 0) - (other.state.seat ?? 0));
  }

  /** @param {Connection} [connection] */
  #copyOf(connection) {
    return this.copies.find((copy) => copy.connection === connection);
  }

  /** @param {Connection} [connection] */
  #taskOf(connection) {
    const copy = this.#copyOf(connection);
    return copy ? taskOf(copy.state) : null;
  }
}
