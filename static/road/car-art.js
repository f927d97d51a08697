/** A racing car as a stack of flat layers. Each turns by itself and is lifted, so it has depth. */

import { svg } from "../lib/dom.js";
import { markShape } from "../lib/marks.js";
import { label, oval, path, rect } from "./draw.js";

/** @typedef {import("./types.js").Part} Part */
/** @typedef {[lift: number, ...Part[]]} Layer */
/** @typedef {{name: string, colour: string, light: string, dark: string}} Livery */

/** @type {(row: string[]) => Livery} */
const livery = ([name, colour, light, dark]) => ({ name, colour, light, dark });

/** Each wears the mark that lib/marks.js has for its name. */
export const CARS = [
  ["red", "#e8322e", "#ff9c8f", "#8a1215"],
  ["yellow", "#ffd91f", "#fff8bd", "#a17c00"],
  ["green", "#22b455", "#9af2b4", "#0b5f2b"],
  ["blue", "#2a82f5", "#a9d1ff", "#123f91"],
  ["black", "#15161c", "#f4f6fc", "#9aa1b5"],
  ["orange", "#ff861c", "#ffd3a1", "#a34400"],
  ["purple", "#9a55ec", "#dcc0ff", "#4f1f91"],
  ["white", "#fbf7ee", "#1c9fb0", "#14515e"],
].map(livery);

const WILD = { name: "wild", colour: "#f4f4f1", light: "#fff", dark: "#8d909b" };
const INK = "#14151a";

const BODY =
  "M35-2.5Q37 0 35 2.5L14 6Q10 7 8 12Q7 13.5 0 13.5Q-12 13.5-18 8L-30 5V-5L-18-8Q-12-13.5 0-13.5Q7-13.5 8-12Q10-7 14-6z";
const FRONT_WING = "M29-17l5 1Q38 0 34 16l-5 1z";
const REAR_WING = rect(-36, -14, 9, 28);
const TYRES = "M16-15h7M16 15h7M-25-14.5h8M-25 14.5h8";

/** @type {Layer} */
const SHADOW = [-2, ["#00000026", "M-18 0H18", 44], ["#00000055", "M-22 0H22", 32]];
/** @type {Layer} */
const HALO = [4, ["#fff9", rect(-39, -22, 78, 44)], ["#fff", rect(-39, -22, 78, 44), 3, "8 5"]];

/** @type {(livery: Livery) => Layer[]} */
const layers = ({ colour, light, dark }) => [
  [0, ["#050506", TYRES, 10], [dark, FRONT_WING, 2], [dark, BODY, 2]],
  [
    2,
    ["#c9cdd8", "M19-13L15 0l4 13M20-13l4 13-4 13M-21-13V13", 1.3],
    [light, FRONT_WING, 1.4],
    [colour, FRONT_WING],
    [dark, BODY, 2],
  ],
  [3.5, ["#1b1c21", TYRES, 9.5], ["#6f727e", TYRES, 2.4], [dark, BODY, 2]],
  [
    6,
    [light, BODY, 1.8],
    [colour, BODY],
    ["#0000002e", "M7 8v4Q-10 16-18 7zM7-8v-4Q-10-16-18-7z"],
    [light, "M34-1v2L15 2.5v-5z"],
    ["#101116", oval(7, 0, 8, 5)],
    [dark, REAR_WING, 2],
  ],
  [
    9,
    [light, REAR_WING, 1.6],
    [colour, REAR_WING],
    [light, "M-31-12V12", 1.4],
    ["#fff", oval(7, 0, 4.2)],
    ["#1b2a44", "M9-2.8q2.4 2.8 0 5.6", 2],
  ],
];

/** Holds a car whichever way it faces. */
export const SQUARE = { x: -48, y: -48, width: 96, height: 96 };
/** @type {Map<string, SVGElement>} */
const stills = new Map();

/**
 * Where a car's mark is, which stays upright behind the driver.
 * @param {number} angle in degrees
 */
export function markOffset(angle) {
  const radians = (angle * Math.PI) / 180;
  return { x: -11 * Math.cos(radians), y: -3 - 11 * Math.sin(radians) };
}

/**
 * A car's layers from the ground up, each to be turned and then moved down by `drop`; and its mark.
 * @param {number | string} which an index into `CARS`, a colour's name, or "wild"
 * @param {{badge?: number, ghost?: boolean}} options `badge` is the radius of the disc under its mark
 */
export function carParts(which, { badge = 11.5, ghost = false }) {
  const paint = [...CARS, WILD].find(({ name }, index) => which === name || which === index);
  if (!paint) throw new RangeError(`There is no car ${which}.`);
  const stack = [ghost ? HALO : SHADOW, ...layers(paint)].map(([lift, ...parts]) => ({
    drop: 4 - lift,
    group: svg("g", {}, parts.map(path)),
  }));
  const mark = svg("g", {}, [
    svg("circle", { r: badge, fill: "#fff", stroke: paint.dark, "stroke-width": 1.5 }),
    paint === WILD
      ? label("?", 0, 0, badge * 1.8, INK)
      : markShape(paint.name, { radius: badge * 0.86, fill: INK }),
  ]);
  return { paint, stack, mark };
}

/**
 * A car that can turn.
 * @param {Parameters<typeof carParts>[0]} which
 * @param {Parameters<typeof carParts>[1]} options
 */
export function drawCar(which, options) {
  const { paint, stack, mark } = carParts(which, options);
  const body = stack.map(({ group }) => group);
  const element = svg(
    "g",
    { "data-car": paint.name, opacity: options.ghost && 0.72, "aria-hidden": true },
    [...body, mark],
  );

  /** @param {number} angle in degrees */
  function face(angle, markScale = 1) {
    for (const { drop, group } of stack) {
      group.setAttribute("transform", `translate(0 ${drop}) rotate(${angle})`);
    }
    const { x, y } = markOffset(angle);
    mark.setAttribute("transform", `translate(${x} ${y}) scale(${markScale})`);
  }

  return { element, body, face, livery: paint };
}

/**
 * A car that never turns. Its body is one image in place of thirty elements, since cards and
 * panels are redrawn between one car's move and the next, and styling those would cost a frame.
 * @param {number | string} which an index into `CARS`, a colour's name, or "wild"
 * @param {{badge?: number, angle?: number}} [options]
 */
export function stillCar(which, { badge = 14.5, angle = 0 } = {}) {
  const key = `${which} ${badge} ${angle}`;
  let still = stills.get(key);
  if (!still) {
    const { element, body, face } = drawCar(which, { badge });
    face(angle);
    const picture = svg("svg", { viewBox: Object.values(SQUARE).join(" ") }, body);
    const source = encodeURIComponent(new XMLSerializer().serializeToString(picture));
    element.prepend(svg("image", { ...SQUARE, href: `data:image/svg+xml,${source}` }));
    still = element;
    stills.set(key, still);
  }
  return /** @type {SVGElement} */ (still.cloneNode(true));
}

/**
 * A car for cards and panels, 2em wide unless CSS says otherwise. It is hidden from screen readers.
 * @param {number | string} which an index into `CARS`, a colour's name, or "wild"
 */
export function carIcon(which) {
  const size = { width: "2em", height: "1.15em", viewBox: "-42 -22 84 48" };
  return svg("svg", { class: "car-icon", ...size, "aria-hidden": true }, stillCar(which));
}
