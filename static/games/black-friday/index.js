/** Black Friday at the table. */

import { loadPart } from "../../lib/late-parts.js";
import { BlackFridayBoard } from "./board.js";

export { awards } from "./finale/awards.js";
export { finale } from "./finale/finale.js";
export { account, piece, progress, standings } from "./standings.js";
export { headline } from "./text/headline.js";
export { describe, positions } from "./text/log.js";

/** @type {import("../../table/contract.js").GameModule<import("./types.js").View>["createBoard"]} */
export const createBoard = (host) => new BlackFridayBoard(host);

export const loadOrderForm = () => loadPart(import("./order-form.js"));
export const loadReview = () => loadPart(import("./review/index.js"));
