import { fill } from "../../lib/dom.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fill an element, unless it already shows these facts. A control that is replaced between press
 * and release gets no click, and other players' moves arrive at any moment.
 * @param {Element} parent
 * @param {unknown} facts all that `draw` depends on
 * @param {() => import("../../lib/dom.js").Child | import("../../lib/dom.js").Child[]} draw
 */
export function redraw(parent, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawn.get(parent) === key) return;
  drawn.set(parent, key);
  fill(parent, draw());
}
