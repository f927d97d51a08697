/** Dynamic Racing at the table. */

import { loadPart } from "../../lib/late-parts.js";
import { Board } from "./board.js";

export { awards } from "./finale/awards.js";
export { finale } from "./finale/finale.js";
export { account, piece, positions, progress, standings } from "./standings.js";
export { describe, headline } from "./text/log.js";

/** @type {import("../../table/contract.js").GameModule<import("./types.js").View>["createBoard"]} */
export const createBoard = (host) => new Board(host);

export const loadOrderForm = () => loadPart(import("./order-form.js"));
export const loadReview = () => loadPart(import("./review/index.js"));
