import { h } from "./dom.js";

/**
 * A player's name, cut short where it does not fit.
 * @param {string} name
 */
export const nameTag = (name) => h("bdi", { class: "name", title: name }, name);

/**
 * A name that cannot reorder the sentence around it, whichever way its script runs.
 * @param {string} name
 */
export const isolate = (name) => `\u2068${name}\u2069`;

/** @param {number} seat */
export const seatColour = (seat) => `var(--seat-${seat})`;
