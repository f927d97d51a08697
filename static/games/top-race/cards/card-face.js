/** The faces of the cards. */

import { card } from "../../../lib/card.js";
import { h, svg } from "../../../lib/dom.js";
import { stillCar } from "../../../road/car-art.js";
import { liveryOf, picture } from "../icons.js";
import { words } from "../words.js";

/** @import {Card} from "../types.js" */

/**
 * @typedef {object} Marks
 * @property {string[]} [mine] these cars get a star
 * @property {number | null} [line] the one being resolved
 * @property {string | null} [wild] takes the place of the white car
 */

/**
 * @param {Card} face
 * @param {Marks} [marks]
 * @param {import("../../../lib/dom.js").Attributes} [attributes]
 */
export const raceCard = (face, marks = {}, attributes = {}) =>
  card(face.pair.length ? special(face, marks) : lines(face, marks), attributes);

/** @type {(face: Card, marks: Marks) => Element} */
function lines(face, { mine, line = null, wild }) {
  const rows = face.lines.map(({ car, steps }) =>
    stripe((car === "white" && wild) || car, steps, mine, face.lines.length > 3),
  );
  markLine(rows, line);
  return h("span", { class: "tr-card-face", "data-lines": rows.length, "aria-hidden": true }, rows);
}

/** @type {(rows: HTMLElement[], line: number | null) => void} */
export function markLine(rows, line) {
  for (const [index, { dataset }] of rows.entries()) {
    if (line === null || index > line) delete dataset.state;
    else dataset.state = index < line ? "done" : "current";
  }
}

/** @type {(face: Card, marks: Marks) => Element} */
function special({ pair }, { mine }) {
  const bolt = () => picture("", "0 0 12 16", svg("path", { d: "M8 0 1 9h4l-1 7 7-9H7z" }));
  return h(
    "span",
    { class: "tr-card-face", "data-lines": "special", "aria-hidden": true },
    stripe(pair[0], bolt(), mine),
    h("span", { class: "tr-special-label" }, words.special),
    stripe(pair[1], bolt(), mine),
  );
}

/** @type {(car: string, mark: number | Element, mine?: string[], low?: boolean) => HTMLElement} */
function stripe(car, mark, mine, low) {
  const style = { "--paint": liveryOf(car)?.colour ?? "#fff" };
  return h(
    "span",
    { class: "tr-card-line", "data-paint": car, style },
    h("span", { class: "tr-steps numeral" }, mark),
    littleCar(car, low ? 16 : 11.5),
    mine?.includes(car) && h("span", { class: "tr-own-mark" }, h("span", { class: "tr-star" })),
  );
}

/**
 * Its number is smaller than the steps, so as not to be taken for them, yet legible on a low line.
 * @type {(car: string, badge: number) => SVGElement}
 */
const littleCar = (car, badge) =>
  picture("tr-line-car", "-42 -22 84 48", stillCar(car === "white" ? "wild" : car, { badge }));
