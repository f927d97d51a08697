/** The cards' faces. */

import { card } from "../../lib/card.js";
import { svg } from "../../lib/dom.js";
import { SIGNS } from "./art.js";
import { upgradeFace } from "./garage/upgrade-face.js";
import { cardName } from "./text/terms.js";

/** @import {Attributes} from "../../lib/dom.js" */
/** @import {Design} from "./types.js" */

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

/** An upgrade needs its design. @type {(name: string, attributes?: Attributes, design?: Design) => HTMLElement} */
export function raceCard(name, attributes = {}, design = undefined) {
  const face = svg(
    "svg",
    { viewBox: "0 0 50 70", "aria-hidden": true },
    design ? upgradeFace(name, design) : (FACES[name]?.() ?? dial(name)),
  );
  return card(face, {
    ...attributes,
    class: `dr-card ${attributes.class ?? ""}`,
    "data-card": name,
    "data-family": design?.family,
  });
}
