/** How a chart's lines are told apart: each has its own dashes, and a mark. */

import { svg } from "../lib/dom.js";
import { markShape } from "../lib/marks.js";

/** @typedef {Omit<import("../table/contract.js").Progress["series"][0], "value">} Line */

export const MARK_RADIUS = 10;
const DASHES = ["none", "9 4", "2 3", "10 3 2 3", "5 5", "16 4", "2 7", "9 3 2 3 2 3"];

/** @type {(index: number, colour: string, points: string) => Element} */
export const stroke = (index, colour, points) =>
  svg("polyline", {
    points,
    "stroke-dasharray": DASHES[index % DASHES.length],
    style: { stroke: colour },
  });

/** @type {(line: Line, x: number, y: number) => Element} */
export const markAt = ({ mark, shape, colour }, x, y) =>
  svg(
    "g",
    { class: "chart-mark", transform: `translate(${x} ${y})` },
    svg("circle", { r: MARK_RADIUS, style: { fill: colour } }),
    shape ? markShape(shape, { radius: MARK_RADIUS * 0.75 }) : svg("text", {}, mark),
  );

/** For a chart's key. @type {(line: Line, index: number) => Element} */
export const lineSample = (line, index) =>
  svg("svg", { width: 48, height: 22, "aria-hidden": true }, [
    stroke(index, line.colour, "0,11 26,11"),
    markAt(line, 37, 11),
  ]);
