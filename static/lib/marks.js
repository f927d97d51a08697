/**
 * A shape for each colour of piece, so that pieces can be told apart without colour. None is a
 * digit, which would be read as a distance or a place, and none is the star that means "yours".
 */

import { svg } from "./dom.js";

/** Filled paths by colour. Each fits a circle of radius 10 around 0,0. */
const MARKS = {
  red: "M0 9C-14-1-7-12.5 0-4.5 7-12.5 14-1 0 9z",
  yellow: "M0-10 7.2 0 0 10-7.2 0z",
  green: "M0-9.5 8.4 5.5H-8.4z",
  blue: "M-6.5-6.5h13v13h-13z",
  black: "M1.5-8.9A9 9 0 1 0 8.7 2.5 7 7 0 0 1 1.5-8.9z",
  orange: "M-3.2-1.9a4.3 4.3 0 1 1 6.4 0A4.3 4.3 0 1 1 0 3.7a4.3 4.3 0 1 1-3.2-5.6z",
  purple: "M0-10C3-5 6.3-1.5 6.3 2.7a6.3 6.3 0 0 1-12.6 0C-6.3-1.5-3-5 0-10z",
  white: "M-8-6 0-1.5 8-6V6L0 1.5-8 6z",
};

/** @typedef {keyof typeof MARKS} MarkColour */

/**
 * A colour's shape, to go in a drawing, around 0,0.
 * @param {string} colour
 * @param {{radius?: number, fill?: string}} [options]
 */
export function markShape(colour, { radius = 10, fill = "currentColor" } = {}) {
  if (!Object.hasOwn(MARKS, colour)) throw new RangeError(`There is no mark for ${colour}.`);
  const d = MARKS[/** @type {MarkColour} */ (colour)];
  return svg("path", { "data-mark": colour, d, fill, transform: `scale(${radius / 10})` });
}

/**
 * A colour's shape by itself, 1em square and in the colour of the text. Screen readers skip it.
 * @param {string} colour
 */
export function markIcon(colour) {
  const size = { width: "1em", height: "1em", viewBox: "-10 -10 20 20" };
  return svg("svg", { class: "mark-icon", ...size, "aria-hidden": true }, markShape(colour));
}
