import { colourOf, inkOn, paintOf } from "../../../lib/colours.js";
import { svg } from "../../../lib/dom.js";
import { markShape } from "../../../lib/marks.js";
import { INK } from "./chips.js";

const FIGURE =
  "M0-46c-9 0-10 9-7 14-6 2-14 5-14 9s6 4 9 3c-2 7-7 13-7 18q0 2 2 2H-6l6-6 6 6h11q2 0 2-2" +
  "c0-5-5-11-7-18 3 1 9 1 9-3s-8-7-14-9c3-5 2-14-7-14z";

/**
 * A wooden figure with its colour's mark, 46 units tall, standing on 0,0.
 * @param {number} seat
 */
export function meeple(seat) {
  const colour = colourOf(seat);
  const wood = { d: FIGURE, style: { fill: paintOf(colour) } };
  const outline = {
    d: FIGURE,
    stroke: colour === "black" ? "#d9d4e2" : INK,
    "stroke-width": 1.5,
    "stroke-linejoin": "round",
  };
  const behind = "translate(3 -2.5)";
  return svg(
    "g",
    {},
    svg("path", { ...wood, transform: behind }),
    svg("path", { ...outline, fill: "#0006", transform: behind }),
    svg("path", { ...wood, ...outline }),
    svg("path", { class: "bf-gleam", d: "M-4.5-38q0-4 4-4.5M-17-24q3-3 8-4.5" }),
    svg(
      "g",
      { transform: "translate(0 -19)" },
      markShape(colour, { radius: 9, fill: inkOn(colour) }),
    ),
  );
}

/** A pennant in the hand of the viewer's own meeple. */
export const ownMark = () =>
  svg("path", { class: "bf-own", "data-own": true, d: "M-19-21v-36l-21 8 21 8" });

/**
 * A meeple on its own, 1em across.
 * @param {number} seat
 */
export function meepleIcon(seat) {
  const attributes = { class: "bf-meeple", viewBox: "-24 -50 51 52", "aria-hidden": true };
  return svg("svg", attributes, meeple(seat));
}
