/** The types that the table's files share. docs/games/dynamic-racing.md describes the view. */

/** @typedef {import("../../table/contract.js").Action} Action */
/** @typedef {import("../../table/contract.js").Scene<View>} Scene */
/** @typedef {Record<string, any> & {cars: Record<string, any>[], standings: number[], waiting: number[], order: number[], finishers: number[]}} View */
/** @typedef {[lowest: number, highest: number]} Range */
/** @typedef {import("../../table/contract.js").GameModule<View>} Game */
/** @typedef {{distance: number, limit: number} | null} NextCorner */
/** @typedef {{at: number, limit: number, cost: Range}} Corner */

/**
 * What the ghost car shows.
 * @typedef {object} Forecast
 * @property {Range} to
 * @property {number} [spot] where it is known
 * @property {Corner[]} corners
 * @property {number} spin its chance
 * @property {boolean} [vague] cards are still to be picked
 */

/**
 * Something that a driver may add to a move.
 * @typedef {object} Extra
 * @property {"adrenaline" | "cool" | "accelerate" | "slipstream"} name
 * @property {boolean} on
 * @property {string} title
 * @property {string[]} effect what it gives, and what it costs
 * @property {boolean} risky
 */

/**
 * A decision as it stands, ready to be shown.
 * @typedef {object} Offer
 * @property {Action} [action] once there is one to send
 * @property {Forecast} forecast
 * @property {string} title of the button
 * @property {string} detail
 * @property {string} outlook the sums behind it
 * @property {string | false} [warning] to be confirmed first
 * @property {number} [turboLeft]
 */

export {};
