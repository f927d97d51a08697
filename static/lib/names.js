import { colourOf, paintOf } from "./colours.js";
import { h } from "./dom.js";

/**
 * A player's name as an element, cut short where it does not fit.
 * @param {string} name
 */
export const nameTag = (name) => h("bdi", { class: "name", translate: "no", title: name }, name);

/**
 * A player's name for use in a sentence. Unicode isolates keep it from reordering the words around
 * it, whichever way its script runs, and have `h` and `fill` mark it as not to be translated.
 * @param {string} name
 */
export const isolate = (name) => `\u2068${name}\u2069`;

/** @param {number} seat */
export const seatColour = (seat) => paintOf(colourOf(seat));
