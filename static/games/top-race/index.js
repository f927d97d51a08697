/** Top Race at the table. */

import { Board } from "./board.js";

export { account, describe, headline, piece, positions, progress, standings } from "./reports.js";

export const stylesheets = [
  "auction/auction",
  "auction/bid-buttons",
  "cards/active-card",
  "cards/card-face",
  "cards/hand",
  "controls/controls",
  "money/bet-slip",
  "money/market",
  "panel/race-order",
  "panel/status",
];

/** @type {import("../../table/contract.js").GameModule<import("./types.js").View>["createBoard"]} */
export const createBoard = (host) => new Board(host);
