/**
 * The chips, which players see as wrapped gifts. Each colour has a package and a shape of its own,
 * so that none depends on colour alone. No shape is one of the meeples' marks.
 */

import { h, svg } from "../../../lib/dom.js";

/** @import { Colour } from "../types.js" */

export const INK = "#201610";
/** A gift's width, and its height up to the bow. */
export const GIFT = { width: 28, height: 25 };

const BOW = "M0-25c-3-9-12-9-10-3 1 3 6 3 10 3zc3-9 12-9 10-3-1 3-6 3-10 3z";
const CUBE = { body: "M-12.5-19h25V0h-25z", lid: "M-14-25h28v6.5h-28z" };

/** Packages stand on 0,0. Shapes are 14 units across, around 0,0. */
const LOOKS = {
  yellow: {
    ...CUBE,
    paper: "#ffd83d",
    shade: "#e0a500",
    ribbon: "#e8453a",
    shape: "M0-7.5 2.2-2.6 7.4-2.1 3.5 1.5 4.6 6.7 0 4-4.6 6.7-3.5 1.5-7.4-2.1-2.2-2.6z",
  },
  magenta: {
    body: "M-12.5-19h25v13q0 6-7 6h-11q-7 0-7-6z",
    lid: "M-14-18.5v-2q0-4.5 6-4.5H8q6 0 6 4.5v2z",
    paper: "#f984cc",
    shade: "#d2459c",
    ribbon: "#fff3c4",
    shape: "M-3.4-5.4 6.6-7.4V3.2a3 2.6 0 1 1-2-2.4V-3.4l-6 1.2V4.8a3 2.6 0 1 1-2-2.4z",
  },
  green: {
    body: "M-10-20h20l4 20h-28z",
    lid: "M-9-25H9l1.2 6h-20.4z",
    paper: "#68dc87",
    shade: "#2fa556",
    ribbon: "#ffd83d",
    shape:
      "M0-7.6q1.7 1 1.7 4.4L8 1v2.2L1.7 1.4v2.4l2.3 1.8V7L0 6-4 7V5.6l2.3-1.8V1.4L-8 3.2V1l6.3-4.2q0-3.4 1.7-4.4z",
  },
  blue: {
    body: "M-14-20h28l-3.5 20h-21z",
    lid: "M-14-25h28v6h-28z",
    paper: "#6fbbff",
    shade: "#3384da",
    ribbon: "#ffffff",
    shape: "M-2.8-6.5q2.8 3 5.6 0L8-3.6 6.2 0 4.2-.8v7.3h-8.4V-.8L-6.2 0-8-3.6z",
  },
  white: {
    body: "M-13.5-19h27v14l-5 5h-17l-5-5z",
    lid: "M-8.5-25h17l5 5v1.5h-27V-20z",
    paper: "#ffffff",
    shade: "#cfc9da",
    ribbon: "#a474f5",
    shape: "M0-6.3a6.3 6.3 0 1 0 .01 0zM0-3.2a3.2 3.2 0 1 1-.01 0z",
  },
};

export const COLOURS = /** @type {Colour[]} */ (Object.keys(LOOKS));

/** @param {Colour} colour */
export const paperOf = (colour) => LOOKS[colour].paper;

/**
 * A gift that stands on 0,0.
 * @param {Colour} colour
 */
export function gift(colour) {
  const { body, lid, paper, shade, ribbon, shape } = LOOKS[colour];
  return svg(
    "g",
    { "data-colour": colour, stroke: INK, "stroke-width": 1.1, "stroke-linejoin": "round" },
    svg("path", { d: body, fill: paper }),
    svg("path", { d: "M-8.5-15.5v7", stroke: "#fffa", "stroke-width": 1.6 }),
    svg("path", { d: lid, fill: shade }),
    svg("path", { d: `M-2.5-25h5v6.3h-5z${BOW}`, fill: ribbon }),
    svg("circle", { cy: -25.5, r: 2.3, fill: ribbon }),
    svg("path", { d: shape, fill: INK, stroke: "none", transform: "translate(0 -9)" }),
  );
}

/** @param {(SVGElement | SVGElement[])} content drawn in the room that one gift takes */
const icon = (content) =>
  svg("svg", { class: "bf-chip", viewBox: "-17.5 -33.5 35 35", "aria-hidden": true }, content);

/**
 * A gift on its own, 1em across.
 * @param {Colour} colour
 */
export const chipIcon = (colour) => icon(gift(colour));

/** One of each colour: a full set, 1em across. */
export function setIcon() {
  const spots = ["-11.5 0", "0 0", "11.5 0", "-6 -15", "6 -15"];
  return icon(
    COLOURS.map((colour, n) =>
      svg("g", { transform: `translate(${spots[n]}) scale(.44 .54)` }, gift(colour)),
    ),
  );
}

/**
 * How many of a colour somebody holds, on a label of that colour.
 * @param {Colour} colour
 * @param {number} count
 */
export function chipCount(colour, count) {
  const { paper, shape } = LOOKS[colour];
  return h(
    "span",
    { class: `bf-count ${count ? "" : "none"}`, style: { "--face": paper } },
    svg("svg", { viewBox: "-8 -8 16 16" }, svg("path", { d: shape })),
    count || null,
  );
}
