import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

/** @typedef {"played" | "better"} Verdict */

/**
 * A cross in a square or a tick in a circle, the same on the board as beside the words.
 * @param {Verdict} verdict
 */
export const verdictMark = (verdict) =>
  h("span", { class: "verdict-mark" }, icon(verdict === "played" ? "close" : "check"));
