/** Small things that several parts of the table use. */

import { fill, h, svg } from "../../lib/dom.js";
import { CARS, carIcon } from "../../road/index.js";
import { words } from "./words.js";

/** @import {Attributes, Child} from "../../lib/dom.js" */
/** @import {View} from "./types.js" */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fill an element only if the facts behind it changed. A button that is replaced between press and
 * release loses the click, so another player's move must leave it alone.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child | Child[]} build
 */
export function redraw(element, facts, build) {
  const signature = JSON.stringify([facts]);
  if (drawn.get(element) === signature) return;
  drawn.set(element, signature);
  fill(element, build());
}

/**
 * A button that keeps the focus while it cannot be used, which a `disabled` one would not.
 * @param {string} key
 * @param {Child | Child[]} content
 * @param {(() => unknown) | false | null | undefined} press
 * @param {Attributes} [attributes]
 */
export const button = (key, content, press, attributes = {}) =>
  h(
    "button",
    {
      class: "button",
      "data-key": key,
      "aria-disabled": !press,
      onclick: press || null,
      ...attributes,
    },
    content,
  );

/** @param {string} car */
export const carTag = (car) =>
  h("span", { class: "tr-car", role: "img", "aria-label": words.car(car) }, carIcon(car));

/** @param {string} car */
export const liveryOf = (car) => CARS.find(({ name }) => name === car);

/** @type {(view: View, seat: number | null) => string[]} */
export const carsOf = (view, seat) =>
  view.grid.filter((car) => seat !== null && view.cars[car].owner === seat);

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
    svg("path", { class: "tr-cloth", d: "M-12-18q8-5 16 0t16 0V6q-8 5-16 0t-16 0z" }),
  );

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * A `keydown` listener, with which the arrow keys go round the buttons of a group.
 * @param {KeyboardEvent} event
 */
export function stepByArrows(event) {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  const group = /** @type {Element} */ (event.currentTarget);
  const stops = /** @type {HTMLElement[]} */ ([...group.querySelectorAll("[data-key]")]).filter(
    (stop) => stop === event.target || stop.ariaDisabled !== "true",
  );
  const here = stops.indexOf(/** @type {HTMLElement} */ (event.target));
  stops.at((here + step) % stops.length)?.focus();
}
