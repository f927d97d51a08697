/** The shapes that docs/games/top-race.md describes, and the board's own. Only types. */

/** @import {Action} from "../../table/contract.js" */

/** @typedef {{id: number, lines: {car: string, steps: number}[], pair: string[]}} Card */
/** @typedef {{space: number | null, off: boolean, place: number | null, owner: number | null, price: number | null}} Car */
/** @typedef {{car: string, bid: number, bidder: number | null, bidders: number[], passed: number[], fixed_price: number | null}} Lot */
/** @typedef {{car: string, place: number, amount: number, count: number, value: number}} Entry */
/** @typedef {{cash: number, bets: Entry[], prizes: Entry[], shares: Entry[], total: number}} Account */
/** @typedef {{bets: number[][], prizes: number[]}} Payouts */

/**
 * @typedef {object} View
 * @property {"auction" | "play" | "wild" | "move" | "special" | "bet" | "trade" | "over"} phase
 * @property {{stockmarket: boolean}} options
 * @property {number[]} waiting
 * @property {number | null} seat
 * @property {number | null} turn
 * @property {string[]} grid
 * @property {string[]} order
 * @property {Record<string, Car>} cars
 * @property {number[]} cash
 * @property {number[]} hands
 * @property {number[][]} played
 * @property {Lot | null} auction
 * @property {Card | null} card
 * @property {number | null} line
 * @property {string | null} wild
 * @property {number} bets_placed
 * @property {Payouts} payouts
 * @property {Account[] | null} accounts
 * @property {{hand: Card[], bets: string[], shares: Record<string, number> | null, sealed: Action | null} | null} me
 */

/** @typedef {import("../../table/contract.js").Scene<View>} Scene */

/**
 * What the player has picked, but not yet sent.
 * @typedef {object} Choice
 * @property {number} [card]
 * @property {string} [car] for a wild or a bet
 * @property {string} [target] the key of a target
 * @property {number} [amount] a hinted bid, or 0 for a pass
 * @property {Action} [hint] a hinted trade, until the player changes it
 * @property {Record<string, number>} [trade] the change in each holding
 */

/** @typedef {{label: string, actions: Action[]}} Commit actions that are sent one after another */
/** @typedef {Commit & {key: string, space?: number, leader?: string}} Target a flag, or a car */

/**
 * What the parts of the table ask of the board.
 * @typedef {object} Gestures
 * @property {(changes: Choice) => void} choose
 * @property {(actions: Action[]) => void} send
 */

export {};
