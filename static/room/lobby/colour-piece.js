import { inkOn, paintOf } from "../../lib/colours.js";
import { h } from "../../lib/dom.js";
import { markIcon } from "../../lib/marks.js";

/**
 * A disc of one colour, which stands for a player outside the table.
 * @param {string} colour
 * @param {Element} [sign] by default the colour's mark
 */
export function colourPiece(colour, sign = markIcon(colour)) {
  const style = { "--seat": paintOf(colour), "--on-seat": inkOn(colour) };
  return h("span", { class: "person-piece", style }, sign);
}
