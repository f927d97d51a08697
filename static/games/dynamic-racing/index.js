/** Dynamic Racing at the table. */

import { loadStyles } from "../../lib/games.js";
import { Board } from "./board.js";

export { account, describe, headline, piece, positions, progress, standings } from "./reports.js";

const SHEETS = ["lever", "cockpit", "panel"];
await Promise.all(SHEETS.map((name) => loadStyles(`games/dynamic-racing/${name}.css`)));

/** @type {import("../../table/contract.js").GameModule<import("./types.js").View>["createBoard"]} */
export const createBoard = (host) => new Board(host);
