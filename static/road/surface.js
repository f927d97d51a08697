/** The road itself: verge, run-off, kerbs and asphalt, and the chequered line. */

import { path, times } from "./draw.js";

/** @typedef {import("./centre-line.js").CentreLine} CentreLine */
/** @typedef {import("./types.js").RoadDesign} RoadDesign */

export const PAINT = "#f6f3ea";
const VERGE = 17;
const RUN_OFF = 20;
const SIDES = [-1, 1];

/**
 * The offset of the asphalt's edge on one side, and `extra` further out.
 * @type {(design: RoadDesign, side: number, extra?: number) => (along: number) => number}
 */
export const edge =
  (design, side, extra = 0) =>
  (along) =>
    design.edges(along)[side < 0 ? 0 : 1] + side * extra;

/**
 * The offset of the barrier, which swings out round a bend to make room for the run-off.
 * @type {(line: CentreLine, design: RoadDesign, side: number) => (along: number) => number}
 */
export const barrier = (line, design, side) => (along) => {
  const { start, length, turn } = line.pieceAt(along);
  const swell = turn * side < 0 ? Math.sin((Math.PI * (along - start)) / length) ** 2 : 0;
  return edge(design, side, VERGE + RUN_OFF * swell)(along);
};

/**
 * @param {CentreLine} line
 * @param {RoadDesign} design
 * @param {import("./types.js").Theme} theme
 */
export function drawSurface(line, design, theme) {
  const lap = line.length;
  const bends = line.pieces.filter(({ turn }) => turn);
  const [left, right] = SIDES.map((side) => barrier(line, design, side));
  const barriers = line.trace(0, lap, left) + line.trace(0, lap, right);
  const edges = SIDES.map((side) => line.trace(0, lap, edge(design, side))).join("");
  const runOffs = bends.map(({ start, end, turn }) =>
    line.band(start, end, 0, turn > 0 ? left : right),
  );
  const kerbs = bends
    .flatMap(({ start, end }) => SIDES.map((side) => line.trace(start, end, edge(design, side, 5))))
    .join("");
  return [
    path(["#0000001c", barriers, 15]),
    path([theme.verge, line.band(0, lap, left, right)]),
    path([theme.runOff, runOffs.join("")]),
    path(["#0006", barriers, 5]),
    path(["#e9ebee", barriers, 2.6]),
    path([theme.ink, barriers, 5, "0 34"]),
    path([PAINT, kerbs, 11, "1 0"]),
    path([theme.kerb, kerbs, 11, "17 17"]),
    path([theme.asphalt, line.band(0, lap, edge(design, -1), edge(design, 1))]),
    ...design.markings(theme.asphalt),
    path(["#00000017", bends.map((bend) => skidMarks(line, bend)).join(""), 4]),
    path([PAINT, edges, 3]),
    ...chequeredLine(line, design),
  ];
}

/** @type {(line: CentreLine, bend: {start: number, turn: number}) => string} */
function skidMarks(line, { start, turn }) {
  const drift = (/** @type {number} */ along) => (Math.sign(turn) * (along - start) ** 2) / -900;
  return [-11, 11]
    .map((wheel) => line.trace(start - 70, start + 80, (along) => wheel + drift(along)))
    .join("");
}

/** @type {(line: CentreLine, design: RoadDesign) => SVGElement[]} */
function chequeredLine(line, design) {
  const [left, right] = design.edges(0);
  const rows = times(3, (row) => line.across(row * 9 - 9, left + (row % 2) * 9, right));
  return [
    path(["#15161a", line.across(0, left, right), 27, "1 0"]),
    path(["#fff", rows.join(""), 9, "9 9"]),
  ];
}

/**
 * The bracket that a car stands in on the grid.
 * @type {(line: CentreLine, bounds: import("./types.js").Bounds) => string}
 */
export function gridBox(line, { front, left, right }) {
  const corners = [
    [front - 32, left + 6],
    [front - 7, left + 6],
    [front - 7, right - 6],
    [front - 32, right - 6],
  ];
  return `M${corners.map(([along, offset]) => line.point(along, offset)).join(" ")}`;
}
