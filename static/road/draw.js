/** Small tools for drawing. */

import { svg } from "../lib/dom.js";

let ids = 0;

/** Several boards may share a page, so none can have fixed ids. */
export const freshId = () => `road-${ids++}`;

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @type {(value: number, size: number) => number} */
export const wrap = (value, size) => ((value % size) + size) % size;

/** In degrees. @type {(from: number, to: number) => number} */
export const shortestTurn = (from, to) => wrap(to - from + 180, 360) - 180;

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

/** @type {(x: number, y: number, width: number, height: number) => string} */
export const rect = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

/** @param {import("./types.js").Part} part */
export function path([colour, d, width, dashes]) {
  if (!width) return svg("path", { d, fill: colour });
  return svg("path", {
    d,
    fill: "none",
    stroke: colour,
    "stroke-width": width,
    "stroke-dasharray": dashes,
    "stroke-linejoin": "round",
    // A dash of no length is a dot, which only a round cap shows.
    "stroke-linecap": !dashes || dashes.startsWith("0 ") ? "round" : null,
  });
}

/** @type {(words: string | number, x: number, y: number, size: number, fill: string) => SVGElement} */
export const label = (words, x, y, size, fill) =>
  svg(
    "text",
    { x, y: y + size * 0.36, fill, "font-size": size, "font-weight": 800, "text-anchor": "middle" },
    words,
  );

/** @type {(at: {x: number, y: number}, ...children: SVGElement[]) => SVGElement} */
export const groupAt = ({ x, y }, ...children) =>
  svg("g", { transform: `translate(${x} ${y})` }, children);
