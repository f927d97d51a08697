/** The shoppers' names, on tags that go with their meeples. */

import { colourOf, inkOn } from "../../../lib/colours.js";
import { svg } from "../../../lib/dom.js";
import { seatColour } from "../../../lib/names.js";

const FONT_SIZE = 13;
const PADDING = 4;
/** A name is squeezed by up to this much before it is cut short. */
const SQUEEZE = 1.2;

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
const graphemes = new Intl.Segmenter();

/**
 * A tag around the height 0, which stays between `left` and `right` and as near 0 as it can.
 * @param {string} name
 * @param {number} seat
 * @param {{left: number, right: number}} room
 */
export function nameTag(name, seat, { left, right }) {
  const longest = right - left - 2 * PADDING;
  const text = shortened(name, longest * SQUEEZE);
  const length = Math.min(widthOf(text), longest);
  const half = length / 2 + PADDING;
  const x = Math.max(left + half, Math.min(right - half, 0));
  const box = { x: x - half, y: -8, width: 2 * half, height: 16, rx: 5 };
  const lettering = { x, y: 4.5, textLength: length, lengthAdjust: "spacingAndGlyphs" };
  return svg(
    "g",
    { class: "bf-name-tag", translate: "no", "font-size": FONT_SIZE },
    svg("rect", { ...box, style: { fill: seatColour(seat) } }),
    svg("text", { ...lettering, style: { fill: inkOn(colourOf(seat)) } }, text),
  );
}

/** @param {string} text */
function widthOf(text) {
  ruler.font = `800 ${FONT_SIZE}px Inter, system-ui, sans-serif`;
  return ruler.measureText(text).width;
}

/**
 * The whole name, or else its first word, or else as much of that as fits.
 * @type {(name: string, width: number) => string}
 */
function shortened(name, width) {
  const [word] = name.split(" ");
  const whole = [name, word].find((text) => widthOf(text) <= width);
  if (whole) return whole;
  const letters = [...graphemes.segment(word)].map(({ segment }) => segment);
  while (letters.length > 1 && widthOf(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("")}…`;
}
