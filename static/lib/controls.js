/** Small parts from which the games make their controls and panels. */

import { h } from "./dom.js";

/** @import {Attributes, Child} from "./dom.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * A button that keeps the focus while it cannot be used, which a `disabled` one would not.
 * @param {string} key
 * @param {Child | Child[]} content
 * @param {((event: MouseEvent) => unknown) | false | null | undefined} press
 * @param {Attributes} [attributes]
 */
export const controlButton = (key, content, press, attributes = {}) =>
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

/** @param {string} text for screen readers only */
export const screenReaderText = (text) => h("span", { class: "visually-hidden" }, text);

/**
 * Signs and figures that are read out as a whole.
 * @type {(classes: string, label: string, content: Child | Child[]) => HTMLElement}
 */
export const labelledImage = (classes, label, content) =>
  h("span", { class: classes, role: "img", "aria-label": label, title: label }, content);

/**
 * A `keydown` listener, with which the arrow keys go round the buttons of a group.
 * @param {KeyboardEvent} event
 */
export function moveFocusByArrows(event) {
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
