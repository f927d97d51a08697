/** Shelves full of goods. Their colours are quiet, so that the chips stand out. */

import { svg } from "../../../lib/dom.js";
import { SHELF } from "./layout.js";

const PAINTS = ["#d9604f", "#e0a64b", "#5aa59a", "#7d8fcb", "#c97f9f", "#e8d9bd", "#8fae66"];
const CREAM = "#f7ecd6";
const DARK = "#1d1a22";
const FUR = "#b98552";

/**
 * Each is a width, and shapes that stand on 0,0: a path, and a colour unless it takes the paint.
 * @type {Record<string, [number, ...[string, string?][]]>}
 */
const GOODS = {
  gift: [21, ["M-8 0v-13H8V0zM-9-15H9v4H-9z"], ["M-1.5 0v-15L-6-20l6 2 6-2-4.5 5V0z", CREAM]],
  television: [
    33,
    ["M-15-21h30v18H3l3 3H-6l3-3h-12z", DARK],
    ["M-13.5-19.5h27v15h-27z"],
    ["M-13.5-4.5l8-9 6 6 4-3 9 6z", "#fff6"],
  ],
  teddy: [
    21,
    [
      "M0-19a5 5 0 1 0 .1 0M-5-21a2.5 2.5 0 1 0 .1 0M5-21a2.5 2.5 0 1 0 .1 0M-9 0q0-5 4-5-5-6 5-6t5 6q4 0 4 5z",
      FUR,
    ],
    ["M0-14a2 2 0 1 0 .1 0M0-7a3 3 0 1 0 .1 0", CREAM],
    ["M-4-11 4-7v-4l-8 4z"],
  ],
  bottle: [12, ["M-4 0v-11l2.5-4v-5h3v5L4-11V0z"], ["M-4-9h8v5h-8z", CREAM]],
  books: [21, ["M-9 0v-19h5V0zM2-15l4-1L10-1 6 0z"], ["M-3 0v-16h4V0zM-9-15h5v2h-5z", CREAM]],
  lamp: [20, ["M-5-21H5l3 11H-8z", CREAM], ["M-1-10h2q7 7 2 10h-6q-5-3 2-10"]],
  shoe: [26, ["M-11-2v-11q4 3 8-1 3 7 11 8 3 1 3 4z"], ["M-11-3h22v3h-22z", CREAM]],
  ball: [20, ["M0-17a8.5 8.5 0 1 0 .1 0"], ["M-8-11q8 4 16 0v4q-8 4-16 0z", CREAM]],
  radio: [
    28,
    ["M-12 0v-14h3v-5H9v5h3V0zM-7-14H7v-3H-7z"],
    ["M-6-11a4 4 0 1 0 .1 0M6-11a4 4 0 1 0 .1 0", DARK],
  ],
  robot: [
    19,
    ["M-4-20h8v7h4v7H5v6H1v-4h-2v4h-4v-6h-3v-7h4z"],
    ["M-2.5-18h2v2h-2zM.5-18h2v2h-2zM-3-11h6v4h-6z", CREAM],
  ],
};

/** What is on the upper and the lower board of each bay. */
const DEPARTMENTS = [
  ["radio", "television"],
  ["teddy", "gift"],
  ["bottle", "shoe"],
  ["robot", "ball"],
  ["lamp", "books"],
  ["gift", "television"],
  ["books", "teddy"],
];

/**
 * One bay of shelving, with its top left corner at x,y. The same number gives the same goods.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} number
 */
export function bay(x, y, width, number) {
  const [upper, lower] = DEPARTMENTS[number % DEPARTMENTS.length];
  const tags = [0.2, 0.7].map((at, n) => `M${width * at} ${28 + n * 26}h11v4h-11z`);
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("rect", { y: SHELF, width, height: 6, fill: "#3a231426" }),
    svg("rect", { width, height: SHELF, fill: "#a87547" }),
    svg("rect", { x: 2, y: 5, width: width - 4, height: SHELF - 9, fill: "#4b3326" }),
    svg("path", { d: `M2 5h${width - 4}v5H2zM2 32h${width - 4}v4H2z`, fill: "#0004" }),
    svg("path", { d: `M0 0h${width}v3H0zM0 28h${width}v4H0z`, fill: "#cf9c66" }),
    row(upper, width, 28, number),
    row(lower, width, SHELF - 4, number + 3),
    svg("path", { d: tags.join(""), fill: "#ffe27a" }),
  );
}

/**
 * @param {string} name
 * @param {number} width
 * @param {number} y
 * @param {number} firstPaint
 */
function row(name, width, y, firstPaint) {
  const count = Math.floor((width - 8) / GOODS[name][0]);
  return Array.from({ length: count }, (_, n) =>
    ware(name, firstPaint + n * 2, `translate(${4 + ((width - 8) * (n + 0.5)) / count} ${y})`),
  );
}

/**
 * @param {string} name
 * @param {number} paint
 * @param {string} transform
 */
export function ware(name, paint, transform) {
  const [, ...shapes] = GOODS[name];
  const fill = PAINTS[paint % PAINTS.length];
  const paths = shapes.map(([d, colour]) => svg("path", { d, fill: colour }));
  return svg("g", { transform, fill }, paths);
}
