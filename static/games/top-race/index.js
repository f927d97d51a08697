/** Top Race at the table. */

import { Board } from "./board.js";

export { loadScenery as preload } from "../../road/index.js";
export { account, describe, headline, piece, positions, progress, standings } from "./reports.js";

export const sheets = [
  "cards",
  "controls",
  "hand",
  "order",
  "panel",
  "block",
  "ladder",
  "market",
  "showcase",
  "slip",
];

/** @type {import("../../table/contract.js").GameModule<import("./types.js").View>["createBoard"]} */
export const createBoard = (host) => new Board(host);
