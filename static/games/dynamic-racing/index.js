/** Dynamic Racing at the table. */

import { Board } from "./board.js";

export { loadScenery as preload } from "../../road/index.js";
export { account, describe, headline, piece, positions, progress, standings } from "./reports.js";

export const stylesheets = ["lever", "hand", "dash", "cockpit", "panel", "dock"];

/** @type {import("../../table/contract.js").GameModule<import("./types.js").View>["createBoard"]} */
export const createBoard = (host) => new Board(host);
