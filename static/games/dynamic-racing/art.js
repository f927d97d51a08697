/** The cards, signs and cars that the whole table is drawn with. */

import { card } from "../../lib/card.js";
import { colourOf } from "../../lib/colours.js";
import { svg } from "../../lib/dom.js";
import { cardName } from "./text/terms.js";

/** @import {Attributes} from "../../lib/dom.js" */

/** A car has its driver's colour. */
export const liveryOf = colourOf;

/** Strokes on a grid of 24, like the site's icons. */
const SIGNS = {
  turbo: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5q0 3 2 3c1-3-1-7 2-11",
  cool: "M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9 4l3 2.5L15 4M9 20l3-2.5L15 20",
  adrenaline: "M2 13h5l3-9 4 16 3-7h5",
  slipstream: "m5 5 7 7-7 7m8-14 7 7-7 7",
  accelerate: "M4.5 19a9.5 9.5 0 1 1 15 0M12 14l5-6",
  gear: "M6 12a6 6 0 1 0 0-.1M12 1v5m0 12v5M2.5 6.5l4 2.3m11 6.4 4 2.3m-19 0 4-2.3m11-6.4 4-2.3",
  stress: "m12 2 2 5 5-2-2 5 5 2-5 2 2 5-5-2-2 5-2-5-5 2 2-5-5-2 5-2-2-5 5 2z",
  deck: "M8 7h11v15H8zM4 18V3h11",
  wheel: "M3 12a9 9 0 1 0 0-.1M3 11q9-3 18 0m-9-1v11",
};

/** @param {keyof typeof SIGNS} name */
export const sign = (name) =>
  svg(
    "svg",
    { class: `icon dr-${name}-sign`, viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: SIGNS[name] }),
  );

const DIAL = "M10.9 46.1a20 20 0 1 1 28.2 0";
const TOP_SPEED = 5;

/** A speedometer, lit as far as the speed. @param {string} speed */
const dial = (speed) => [
  svg("path", { class: "dr-dial", d: DIAL }),
  svg("path", {
    class: "dr-dial lit",
    d: DIAL,
    pathLength: TOP_SPEED,
    "stroke-dasharray": `${speed} ${TOP_SPEED}`,
  }),
  svg("path", { class: "dr-dial ticks", d: DIAL, pathLength: TOP_SPEED }),
  svg("text", { class: "dr-figure", x: 24.5, y: 42.5 }, speed),
  svg("path", { class: "dr-foot", d: "M0 56h50v14H0z" }),
  svg("path", { class: "dr-chequers", d: "M0 61h50M4.55 65.5H50" }),
];

/** @type {(name: string, ...emblem: SVGElement[]) => SVGElement[]} */
const named = (name, ...emblem) => [
  ...emblem,
  svg("path", { class: "dr-foot", d: "M0 52h50v18H0z" }),
  svg("text", { class: "dr-title", x: 25, y: 65 }, cardName(name)),
];

/** @type {Record<string, () => SVGElement[]>} */
const FACES = {
  stress: () =>
    named(
      "stress",
      svg("path", {
        class: "dr-burst",
        d: "m25 5 4 8 9-4-1 9 9 2-6 7 6 7-9 2 1 9-9-4-4 8-4-8-9 4 1-9-9-2 6-7-6-7 9-2-1-9 9 4z",
      }),
      svg("text", { class: "dr-figure", x: 24, y: 37 }, "?"),
    ),
  turbo: () =>
    named(
      "turbo",
      svg("path", { fill: "#ffd23f", d: SIGNS.turbo, transform: "translate(1 3) scale(2)" }),
      svg("path", { fill: "#fff", d: SIGNS.turbo, transform: "translate(14.5 26) scale(.9)" }),
    ),
};

/** @type {(name: string, attributes?: Attributes) => HTMLElement} */
export function raceCard(name, attributes = {}) {
  const face = svg(
    "svg",
    { viewBox: "0 0 50 70", "aria-hidden": true },
    FACES[name]?.() ?? dial(name),
  );
  return card(face, {
    ...attributes,
    class: `dr-card ${attributes.class ?? ""}`,
    "data-card": name,
  });
}
