/** The table's types, for this game's view. */

/** @typedef {Required<import("../../../table/contract.js").ReviewModule<import("../types.js").View, import("../../../road/index.js").Road>>} Review */
/** @typedef {import("../../../table/contract.js").Position<import("../types.js").View>} Position */
/** @typedef {import("../../../table/contract.js").Choice} Choice */
/** @typedef {import("../../../table/contract.js").Difference} Difference */

export {};
