/** What the table imports of Top Race: the `GameModule` of table/contract.js. */

import { loadPart } from "../../lib/late-parts.js";
import { Board } from "./board.js";

export { awards } from "./finale/awards.js";
export { finale } from "./finale/finale.js";
export { account } from "./money/account.js";
export { piece, progress, standings } from "./standings.js";
export { headline } from "./text/headline.js";
export { describe } from "./text/log.js";
export { positions } from "./text/positions.js";

/** @type {import("./types.js").Game["createBoard"]} */
export const createBoard = (host) => new Board(host);

export const loadOrderForm = () => loadPart(import("./order-form.js"));
export const loadReview = () => loadPart(import("./review/index.js"));
