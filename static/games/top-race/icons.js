/** Small things that several parts of the table use. */

import { h, svg } from "../../lib/dom.js";
import { CARS, carIcon } from "../../road/index.js";
import { words } from "./words.js";

/** @import {View} from "./types.js" */

/** @param {string} car */
export const carTag = (car) =>
  h("span", { class: "tr-car", role: "img", "aria-label": words.car(car) }, carIcon(car));

/** @param {string} car */
export const liveryOf = (car) => CARS.find(({ name }) => name === car);

/** @type {(view: View, seat: number | null) => string[]} */
export const carsOf = (view, seat) =>
  view.grid.filter((car) => seat !== null && view.cars[car].owner === seat);

/**
 * The line being resolved, with a wild's car filled in.
 * @param {View} view
 */
export function lineOf({ card, line, wild }) {
  const { car = "", steps = 0 } = card?.lines[line ?? 0] ?? {};
  return { car: (car === "white" && wild) || car, steps };
}

/** @type {(className: string, viewBox: string, ...children: SVGElement[]) => SVGElement} */
export const picture = (className, viewBox, ...children) =>
  svg("svg", { class: className, viewBox, "aria-hidden": true }, children);

/** A flag within 21 units of 0,0, so that it fits one lane. CSS colours its cloth. */
export const flag = () =>
  svg(
    "g",
    { class: "tr-flag" },
    svg("ellipse", { cx: -11, cy: 19, rx: 9, ry: 3, fill: "#0006" }),
    svg("path", { d: "M-14 19V-19", stroke: "#15110e", "stroke-width": 6 }),
    svg("path", { d: "M-14 19V-19", stroke: "#e9e2d4", "stroke-width": 2.5 }),
    svg("path", { class: "tr-flag-cloth", d: "M-12-18q8-5 16 0t16 0V6q-8 5-16 0t-16 0z" }),
  );
