/** Small pictures that several parts of the board use. */

import { h, svg } from "../../lib/dom.js";
import { carIcon } from "../../road/index.js";
import { carName } from "./text/cars.js";

/**
 * A car's icon, which screen readers read as its name.
 * @param {string} car
 */
export const carTag = (car) =>
  h("span", { class: "tr-car", role: "img", "aria-label": carName(car) }, carIcon(car));

/**
 * An `<svg>` that screen readers skip.
 * @type {(className: string, viewBox: string, ...children: SVGElement[]) => SVGElement}
 */
export const decorativeSvg = (className, viewBox, ...children) =>
  svg("svg", { class: className, viewBox, "aria-hidden": true }, children);

export const cardsIcon = () =>
  decorativeSvg("icon", "0 0 24 24", svg("path", { d: "M10 4h10v15H10zM7 6 2.5 7.5 7 21l5-1.7" }));

/** A flag within 21 units of 0,0, so that it fits one lane. CSS colours its cloth. */
export const flagShape = () =>
  svg(
    "g",
    { class: "tr-flag" },
    svg("ellipse", { cx: -11, cy: 19, rx: 9, ry: 3, fill: "#0006" }),
    svg("path", { d: "M-14 19V-19", stroke: "#15110e", "stroke-width": 6 }),
    svg("path", { d: "M-14 19V-19", stroke: "#e9e2d4", "stroke-width": 2.5 }),
    svg("path", { class: "tr-flag-cloth", d: "M-12-18q8-5 16 0t16 0V6q-8 5-16 0t-16 0z" }),
  );

/** @param {string} className */
export const flagIcon = (className) => decorativeSvg(className, "-22 -24 44 48", flagShape());

/**
 * A helmet, which stands for a player who owns no car.
 * @param {string} fill
 */
export const helmetIcon = (fill) =>
  decorativeSvg(
    "",
    "0 0 32 32",
    svg("path", { d: "M3 17A13 13 0 0 1 28.5 13l1.5 11q0 3-4 4L7 25q-4-3-4-8", style: { fill } }),
    svg("path", { d: "M15 12h13.2l1.1 8L17 19q-4-3-2-7", fill: "#1b2233" }),
    svg("path", { d: "M7 14a10 10 0 0 1 9-7", stroke: "#fffa", "stroke-width": 2, fill: "none" }),
  );
