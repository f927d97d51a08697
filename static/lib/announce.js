import { h } from "./dom.js";

const KEPT_LINES = 12;
const region = h("div", { class: "visually-hidden", "aria-live": "polite", "data-announcer": "" });
document.body.append(region);

/**
 * Have screen readers say something, after whatever they are saying.
 * @param {string} text
 */
export function announce(text) {
  // All that lies outside a modal dialog is inert, and would not be read.
  const parent = document.querySelector("dialog:modal") ?? document.body;
  if (region.parentNode !== parent) parent.append(region);
  region.append(h("p", {}, text));
  if (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
}

/** Take back what has been said, since the next person at the screen could read it. */
export const clearAnnouncements = () => region.replaceChildren();
