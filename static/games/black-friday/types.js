/** The shapes that docs/games/black-friday.md describes. This file holds only types. */

/** @typedef {"yellow" | "magenta" | "green" | "blue" | "white"} Colour */
/** @typedef {Record<Colour, number>} Counts */

/**
 * @typedef {object} Shopper
 * @property {number} space
 * @property {number[]} hand
 * @property {number | null} card
 * @property {boolean} boosted
 * @property {Counts} chips
 * @property {number} points
 * @property {number} score
 * @property {number | null} home_turn
 */

/**
 * @typedef {object} LapScore
 * @property {Counts} chips
 * @property {Record<"yellow" | "magenta" | "green" | "blue" | "sets", number>} points
 * @property {number} subtotal
 * @property {number} space
 * @property {number | null} home_turn
 * @property {number} place
 * @property {boolean} tied
 * @property {number} multiplier
 * @property {number} total
 * @property {number} [last_card] with `photo_finish`
 * @property {boolean} [by_last_card] whether that card decided the place
 */

/**
 * @typedef {{yellow: number[], magenta: number[], green: number, blue: number, set: number,
 *   white: number, multipliers: number[], boosts: number[]}} Guide
 */

/**
 * @typedef {object} View
 * @property {number} lap
 * @property {number} laps
 * @property {number} turn
 * @property {number} game_turn
 * @property {"reveal" | "move" | "gather" | "over"} phase
 * @property {boolean} pivoted
 * @property {boolean} [photo_finish] missing from version-1 records
 * @property {Colour[][]} stacks
 * @property {Shopper[]} seats
 * @property {number[]} waiting
 * @property {number[]} choosers
 * @property {number[]} queue
 * @property {number[]} youngest_first
 * @property {LapScore[][]} lap_scores
 * @property {{held: number, bonus: number}[] | null} whites
 * @property {Guide} guide
 * @property {{sealed: Action | null} | null} me
 */

/** @typedef {{seat: number, card: number, from: number, to: number}} Move */
/** @typedef {import("../../table/contract.js").Action} Action */
/** @typedef {import("../../table/contract.js").Scene<View>} Scene */
/** @typedef {import("../../table/contract.js").GameModule<View>} Game */

export {};
