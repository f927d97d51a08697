/** What a page gives its table. This file holds only types. */

/** @import {Action, Award, TableHost} from "./contract.js" */

/**
 * The answer to a `hint` command.
 * @typedef {{action: Action, chance?: number | null, alternative?: Action | null,
 *   alternative_chance?: number | null}} Hint
 */

/**
 * @typedef {object} Settings
 * @property {TableHost["mode"]} mode
 * @property {string} game
 * @property {Record<string, any>} [options]
 * @property {() => string} [scope] names the room, game and seat, for keeping a half-made choice
 * @property {boolean} [tips] false where the page has advice of its own
 * @property {(action: Action) => unknown} [act]
 * @property {() => unknown} [ready]
 * @property {() => unknown} [withdraw]
 * @property {() => Promise<Hint | null>} [hint]
 * @property {(seats: number[]) => unknown} [autopilot] has bots play these seats
 */

/**
 * What the room adds to the game.
 * @typedef {object} Status
 * @property {boolean} [hints]
 * @property {string | null} [race] which race of a series this is, in words
 * @property {number} [timer] seconds for a move
 * @property {(number | null)[] | null} [deadlines] by seat, on this browser's clock
 * @property {number[]} [offline] the seats of people who are not connected
 * @property {boolean} [host]
 * @property {boolean} [paused]
 * @property {boolean} [stopped]
 * @property {Award[]} [awards] shown with the results
 * @property {string | null} [notice] said in place of the headline
 */

export {};
