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
 * Change an element's words, keeping the node that holds them: a new node anywhere has the browser
 * try the page's `:has()` rules again.
 * @type {(element: Element, text: string) => void}
 */
export function rewrite(element, text) {
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.nodeValue !== text) node.nodeValue = text;
}
