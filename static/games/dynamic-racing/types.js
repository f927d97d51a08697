/** The types that the table's files share. docs/games/dynamic-racing*.md describe the view. */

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
 * @property {import("./art.js").SignName} name its kind
 * @property {string} key tells it from others of its kind
 * @property {boolean} on
 * @property {string} title
 * @property {string[]} effect what it gives, and what it costs
 * @property {boolean} risky
 * @property {boolean} [minor] seldom wanted, or one of many, so it is kept in a dialog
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

/**
 * What the player has selected so far in a round. The prompt alone says what is allowed.
 * @typedef {object} Decision
 * @property {number[]} picks the selected places in the hand
 * @property {"lay" | "discard" | null} handMode what a selected card is for
 * @property {Extra[]} extras
 * @property {Offer} offer
 * @property {unknown} selection as JSON, in the form that `adopt` takes
 * @property {(choice: any) => void} adopt select a hint, or a saved selection
 * @property {(key: string) => void} [toggle] press an extra
 * @property {(stack: number[]) => void} pick press a card
 * @property {(place: number) => string | null} refusal why a card cannot be picked, if it cannot
 */

/** @typedef {import("../../table/contract.js").Choice} Choice */
/** @typedef {{family: string, speeds: number[], symbols: Record<string, number>}} Design of an upgrade */
/** @typedef {{space: number, token: string, limit: number, sector: {end: number, effect: Record<string, number>} | null}} Condition */
/** @typedef {{kind: string, set_up: Record<string, number>, corners: Condition[]}} Weather */

export {};
