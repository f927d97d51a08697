/** The chips. Each colour has a shape of its own, so that none depends on colour alone. */

import { h, svg } from "../../../lib/dom.js";

/** @import { Colour } from "../types.js" */

export const INK = "#201610";

/** Shapes are 14 units across, around 0,0. */
const LOOKS = {
  yellow: {
    face: "#ffd83d",
    rim: "#d9a400",
    shape: "M0-7.5 2.2-2.6 7.4-2.1 3.5 1.5 4.6 6.7 0 4-4.6 6.7-3.5 1.5-7.4-2.1-2.2-2.6z",
  },
  magenta: {
    face: "#f774c4",
    rim: "#c73a91",
    shape: "M0 6.5C-11-1-5-10 0-3.5 5-10 11-1 0 6.5z",
  },
  green: { face: "#5fd47e", rim: "#2c9c50", shape: "M0-6.8 7 5.5H-7z" },
  blue: { face: "#62b4ff", rim: "#2b7bd1", shape: "M-5.2-5.2H5.2V5.2H-5.2z" },
  white: {
    face: "#ffffff",
    rim: "#b9b4c0",
    shape: "M0-6.3a6.3 6.3 0 1 0 .01 0zM0-3.2a3.2 3.2 0 1 1-.01 0z",
  },
};

export const COLOURS = /** @type {Colour[]} */ (Object.keys(LOOKS));
export const CHIP_THICKNESS = 17;

/**
 * A chip from above, 1em across.
 * @param {Colour} colour
 */
export function chipIcon(colour) {
  const { face, rim, shape } = LOOKS[colour];
  const notches = { r: 10.8, fill: "none", stroke: face, "stroke-dasharray": "3 5.48" };
  return svg(
    "svg",
    { class: "bf-chip", viewBox: "-12 -12 24 24", "aria-hidden": true },
    svg("circle", { r: 12, fill: rim }),
    svg("circle", { ...notches, "stroke-width": 2.4 }),
    svg("circle", { r: 9.3, fill: face }),
    svg("path", { d: shape, fill: INK }),
  );
}

/**
 * How many of a colour somebody holds, on a label of that colour.
 * @param {Colour} colour
 * @param {number} count
 */
export function chipCount(colour, count) {
  const { face, shape } = LOOKS[colour];
  return h(
    "span",
    { class: `bf-count ${count ? "" : "none"}`, style: { "--face": face } },
    svg("svg", { viewBox: "-8 -8 16 16" }, svg("path", { d: shape })),
    count || null,
  );
}

/** One of each colour: a full set, 1em across. */
export function setIcon() {
  const petals = COLOURS.map((colour, index) => {
    const transform = `rotate(${index * 72})`;
    return svg("circle", { cy: -7, r: 4.7, fill: LOOKS[colour].face, stroke: INK, transform });
  });
  return svg("svg", { class: "bf-chip", viewBox: "-12 -12 24 24", "aria-hidden": true }, petals);
}

/**
 * A chip from the side, as it lies in a stack, resting on 0,0.
 * @param {Colour} colour
 */
export function chipInStack(colour) {
  const { face, rim, shape } = LOOKS[colour];
  const top = -CHIP_THICKNESS;
  const side = `M-23 ${top}V0a23 7 0 0 0 46 0V${top}z`;
  const shade = `M-23 ${top}V0q1 3 7 5V${top}zM23 ${top}V0q-1 3-7 5V${top}z`;
  const outline = { stroke: INK, "stroke-width": 1.3 };
  return svg(
    "g",
    { "data-colour": colour },
    svg("path", { d: side, fill: face }),
    svg("path", { d: shade, fill: rim }),
    svg("path", { d: side, fill: "none", ...outline }),
    svg("ellipse", { cy: top, rx: 23, ry: 7, fill: face, ...outline }),
    svg("ellipse", { cy: top, rx: 15, ry: 4, fill: "#fff6", stroke: rim }),
    svg("path", { d: shape, fill: INK, transform: "translate(0 -1.5) scale(.95)" }),
  );
}
