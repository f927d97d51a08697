import { h } from "./dom.js";
import { animationsOff, delay } from "./motion.js";

const TURN_MS = 320;

/**
 * A playing card, `--card-width` wide. With an `onclick` it is a button.
 * @param {import("./dom.js").Child | import("./dom.js").Child[]} face
 * @param {import("./dom.js").Attributes} [attributes] the class `face-down` shows its back
 * @returns {HTMLElement}
 */
export function card(face, attributes = {}) {
  return h(
    attributes.onclick ? "button" : "span",
    { ...attributes, class: `card ${attributes.class ?? ""}` },
    h("span", { class: "card-face" }, face),
    h("span", { class: "card-back" }),
  );
}

/**
 * Turn a card that is on the page face up.
 * @param {Element} element
 */
export function flipFaceUp(element) {
  // Measuring settles a new card's styles, without which there is nothing to turn from.
  if (!animationsOff()) element.getBoundingClientRect();
  element.classList.remove("face-down");
  return delay(TURN_MS);
}
