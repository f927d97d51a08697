import { fill } from "./dom.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fill an element, unless it already shows these facts. A control that is replaced between press
 * and release gets no click, and other players' moves arrive at any moment.
 * @param {Element} parent
 * @param {unknown} facts all that `draw` depends on
 * @param {() => import("./dom.js").Child | import("./dom.js").Child[]} draw
 */
export function redraw(parent, facts, draw) {
  const signature = JSON.stringify([facts]);
  if (drawn.get(parent) === signature) return;
  drawn.set(parent, signature);
  fill(parent, draw());
}

/**
 * Set an element's text, unless it already shows that text. It replaces all the children, since a
 * browser's page translation swaps text nodes for elements of its own.
 * @type {(element: Element, text: string) => void}
 */
export const setText = (element, text) => redraw(element, text, () => text);

/**
 * A function that fills an element from its arguments, whenever they have changed.
 * @template {any[]} Inputs
 * @param {Element} element
 * @param {(...inputs: Inputs) => import("./dom.js").Child | import("./dom.js").Child[]} draw
 * @returns {(...inputs: Inputs) => void}
 */
export function redrawn(element, draw) {
  return (...inputs) => redraw(element, inputs, () => draw(...inputs));
}
