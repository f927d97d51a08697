/** Building elements. Strings only ever become text nodes, so players' text stays text. */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
/** Matches a name that `isolate` in names.js has wrapped. */
const ISOLATED_NAME = /(\u2068[^\u2069]*\u2069)/;

/** @typedef {Node | string | number | null | undefined | false} Child */
/**
 * Attributes by name; null, undefined and false leave one out. A function under `onclick` and the
 * like is a listener. `style` takes an object, since the Content-Security-Policy bars the attribute.
 * @typedef {Record<string, string | number | boolean | null | undefined
 *   | ((event: any) => unknown) | Record<string, string | number>>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS(SVG_NAMESPACE, tag), attributes, children);
}

/**
 * Replace an element's children. If the focus was on one with a `data-key`, its successor gets it.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) ? focused?.getAttribute("data-key") : null;
  parent.replaceChildren(...toNodes(parent, children));
  focusOn(parent, key);
}

/** @type {(parent: Element, key?: string | null) => void} */
export function focusOn(parent, key) {
  const control = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (control instanceof HTMLElement || control instanceof SVGElement) {
    control.focus({ preventScroll: true });
  }
}

/**
 * @template {HTMLElement | SVGElement} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 * @returns {Built}
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), value);
    } else if (typeof value === "object") {
      for (const [property, to] of Object.entries(value)) {
        element.style.setProperty(property, String(to));
      }
    } else if (name.startsWith("aria-") || typeof value !== "boolean") {
      element.setAttribute(name, String(value));
    } else if (value) {
      element.setAttribute(name, "");
    }
  }
  element.append(...toNodes(element, children));
  return element;
}

/** @type {(parent: Element, children: (Child | Child[])[]) => (Node | string)[]} */
function toNodes(parent, children) {
  const holdsElements = parent instanceof HTMLElement && !(parent instanceof HTMLOptionElement);
  return children
    .flat()
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : String(child)))
    .map((child) => (holdsElements && typeof child === "string" ? markNames(child) : child));
}

/**
 * Mark the players' names in a text, so that a browser's page translation leaves them alone. The
 * result is one node, so that a flex or grid parent still lays it out as one item.
 * @param {string} text
 * @returns {Node | string}
 */
function markNames(text) {
  const parts = text.split(ISOLATED_NAME);
  if (parts.length === 1) return text;
  const sentence = document.createElement("span");
  for (const [index, textContent] of parts.entries()) {
    const isName = index % 2 === 1;
    sentence.append(
      isName
        ? Object.assign(document.createElement("bdi"), { translate: false, textContent })
        : textContent,
    );
  }
  return sentence;
}
