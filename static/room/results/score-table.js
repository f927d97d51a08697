/** The table that the cup, a series' standings and the watchers' picks are shown in. */

import { h } from "../../lib/dom.js";
import { nameTag } from "../../lib/names.js";
import { colourPiece } from "../lobby/colour-piece.js";
import { gameOf } from "../selectors.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {State} from "../net/protocol.js" */

/** @type {(caption: Child[], headings: string[], rows: Element[]) => HTMLElement} */
export function scoreTable(caption, headings, rows) {
  const cells = headings.map((text) => h("th", { scope: "col", class: "eyebrow" }, text));
  return h(
    "table",
    { class: "cup" },
    h("caption", {}, caption),
    h("thead", {}, h("tr", {}, cells)),
    h("tbody", {}, rows),
  );
}

/**
 * Where players choose colours, give each row its player's: null for those without a seat.
 * @template {{id: string}} Row
 * @param {Row[]} rows
 * @param {State} state
 * @returns {(Row & {colour?: string | null})[]}
 */
export function withColours(rows, state) {
  if (!gameOf(state).colours.length) return rows;
  const { seats } = state.room;
  return rows.map((row) => ({
    ...row,
    colour: seats.find(({ id }) => id === row.id)?.colour ?? null,
  }));
}

/**
 * A player's piece and name, at the head of a row.
 * @param {{name: string, colour?: string | null}} row
 */
export function playerCell({ name, colour }) {
  const piece = colour
    ? colourPiece(colour)
    : colour === null && h("span", { class: "person-piece" });
  return h("th", { scope: "row" }, h("span", { class: "cup-player" }, piece, nameTag(name)));
}
