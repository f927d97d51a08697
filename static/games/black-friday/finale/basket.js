/** A shopping basket full of gifts, which jump out of it to be scanned. */

import { svg } from "../../../lib/dom.js";
import { COLOURS, gift, INK } from "../pieces/chips.js";

/** @import {Colour, Counts} from "../types.js" */

const PER_ROW = 5;
const BASKET = "M-52 0H52L43 27H-43z";
const SLOTS = "M-36 8v12M-24 8v12M-12 8v12M0 8v12M12 8v12M24 8v12M36 8v12";

/** @param {Counts} counts */
export function createBasket(counts) {
  // The last colour to be scanned lies at the bottom.
  const colours = COLOURS.toReversed().flatMap((colour) => Array(counts[colour]).fill(colour));
  const chips = colours.map((colour, index) => {
    const row = Math.floor(index / PER_ROW);
    const across = Math.min(PER_ROW, colours.length - row * PER_ROW);
    const x = ((index % PER_ROW) - (across - 1) / 2) * 19;
    const transform = `translate(${x} ${-1 - row * 14}) rotate(${index % 2 ? 7 : -7}) scale(.8)`;
    return svg("g", { class: "bf-finale-basket-chip" }, svg("g", { transform }, gift(colour)));
  });
  const line = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  const element = svg(
    "svg",
    { class: "bf-finale-basket", viewBox: "-58 -40 116 69" },
    svg("path", {
      d: "M-38 0-28-34H28L38 0",
      fill: "none",
      stroke: "#b9b4c0",
      "stroke-width": 3,
      ...line,
    }),
    chips.toReversed(),
    svg("path", { d: BASKET, fill: "var(--brand)", stroke: INK, ...line }),
    svg("path", { d: SLOTS, stroke: "#0007", "stroke-width": 5, ...line }),
    svg("path", { d: "M-53 0H53", stroke: "#f2594f", "stroke-width": 6, ...line }),
  );
  return {
    element,
    /** @param {Colour} colour */
    takeOut(colour) {
      for (const [index, chip] of chips.entries()) {
        if (colours[index] === colour) chip.classList.add("scanned");
      }
    },
  };
}
