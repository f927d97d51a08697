/** The table's types, for this game's view. */

/** @typedef {import("../types.js").View & {seat: number}} View a player's */
/** @typedef {Required<import("../../../table/contract.js").ReviewModule<View, import("../store/layout.js").Layout>>} Review */
/** @typedef {import("../../../table/contract.js").Choice} Choice */
/** @typedef {import("../../../table/contract.js").Difference} Difference */

export {};
