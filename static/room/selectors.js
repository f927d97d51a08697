/** Facts that many parts of the page read from the room's state. */

import { page } from "./page-data.js";

/** @import {Game, State} from "./net/protocol.js" */

/** @param {State} state */
export const gameOf = ({ room }) =>
  /** @type {Game} */ (page.games.find(({ id }) => id === room.game));

/** @param {State} state */
export const isFull = (state) => state.room.seats.length >= gameOf(state).max_players;

/** Everybody on the host's device has the host's tools. @param {State} state */
export const isHost = ({ you, room, local }) =>
  room.host !== null && (local ?? [you]).includes(room.host);

/** @type {(state: State, member: string | null) => string | null} */
export const nameOf = ({ room }, member) =>
  [...room.seats, ...room.watchers].find(({ id }) => id === member)?.name ?? null;

/** @param {State} state */
export const ownName = (state) => nameOf(state, state.you);

/** @param {State} state */
export const ownRequest = ({ room, you }) =>
  room.seat_requests.find(({ member }) => member === you);

/**
 * In a locked room, only the host and those who have a name take part.
 * @param {State} state
 */
export const isLockedOut = (state) => state.room.locked && !ownName(state) && !isHost(state);

/**
 * Those who want a seat, with the best claim first. In a live room, a watcher must be here to count.
 * @param {import("./net/connection.js").Connection} connection
 */
export const seatQueue = ({ state: { room }, presence }) =>
  (room.rotation ?? []).filter(
    (id) => room.slow || presence?.online.includes(id) || room.seats.some((seat) => seat.id === id),
  );

/** @param {string} code */
export const groupedCode = (code) => code.replace(/(.{3})(?=.)/g, "$1 ");
