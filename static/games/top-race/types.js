/** The types of the view that docs/games/top-race.md describes, and those of the board itself. */

/** @import {Action} from "../../table/contract.js" */

/** @typedef {{id: number, lines: {car: string, steps: number}[], pair: string[]}} Card */
/** @typedef {{space: number | null, off: boolean, place: number | null, owner: number | null, price: number | null}} Car */
/** @typedef {{car: string, bid: number, bidder: number | null, bidders: number[], passed: number[], fixed_price: number | null}} Lot */
/** @typedef {{car: string, place: number, amount: number, count: number, value: number, odds?: number}} AccountEntry */
/** @typedef {{cash: number, trading?: number, bets: AccountEntry[], prizes: AccountEntry[], shares: AccountEntry[], total: number}} Account */
/** @typedef {{bets: number[][], prizes: number[]}} Payouts */

/**
 * What only the viewer's own seat may know.
 * @typedef {object} PrivateView
 * @property {Card[]} hand
 * @property {string[]} bets
 * @property {number[]} [bet_odds] missing from version-1 records, as are the other optional fields
 * @property {number} [cash]
 * @property {Record<string, number> | null} shares
 * @property {Action | null} sealed
 */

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
 * @property {number} [undos_left]
 * @property {Record<string, number> | null} [odds]
 * @property {Record<string, number> | null} [prices]
 * @property {number} bets_placed
 * @property {Payouts} payouts
 * @property {Account[] | null} accounts
 * @property {PrivateView | null} me
 */

/** @typedef {import("../../table/contract.js").Scene<View>} Scene */
/** @typedef {import("../../table/contract.js").GameModule<View>} Game */

/**
 * What the player has selected, but not yet sent.
 * @typedef {object} Selection
 * @property {number} [card]
 * @property {string} [car] for a wild or a bet
 * @property {string} [target] the key of a target
 * @property {number} [amount] a hinted bid, or 0 for a pass
 * @property {Action} [hintedTrade] shown until the player changes it
 * @property {Record<string, number>} [trade] the change in each holding
 */

/**
 * Something that the player can commit to with one press.
 * @typedef {object} Command
 * @property {string} label
 * @property {Action[]} actions sent one after another
 */

/**
 * A command that is chosen on the track: a flag on a `space`, or the `leader` to force off.
 * @typedef {Command & {key: string, space?: number, leader?: string}} Target
 */

/**
 * How the controls report to the board.
 * @typedef {object} Handlers
 * @property {(changes: Selection) => void} select
 * @property {() => void} putBack deselects the card
 * @property {(actions: Action[]) => void} send
 */

export {};
