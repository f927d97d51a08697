/** Top Race at the table. */

import { Board } from "./board.js";

export { account, describe, headline, piece, positions, progress, standings } from "./reports.js";

/** @type {import("../../table/contract.js").GameModule<import("./types.js").View>["createBoard"]} */
export const createBoard = (host) => new Board(host);
