/** Draws Top Race's cards. */

import { card } from "../../../lib/card.js";
import { h, svg } from "../../../lib/dom.js";
import { pgettext } from "../../../lib/i18n.js";
import { stillCar } from "../../../road/car-art.js";
import { decorativeSvg } from "../icons.js";
import { CARS, WILD } from "../selectors.js";

/** @import {Card} from "../types.js" */

/**
 * @typedef {object} Marks
 * @property {string[]} [ownCars] their lines get a star
 * @property {number | null} [line] the one being resolved
 * @property {string | null} [wild] the car that replaces the white one
 */

/** With more lines than this a card's cars are small, so their marks are drawn larger on them. */
const MOST_TALL_LINES = 3;
/** The radius of the disc under a car's mark. */
const BADGE_RADIUS = { tallLine: 14.5, lowLine: 19 };

/**
 * @param {Card} face
 * @param {Marks} [marks]
 * @param {import("../../../lib/dom.js").Attributes} [attributes]
 */
export const drawCard = (face, marks = {}, attributes = {}) =>
  card(face.pair.length ? specialFace(face, marks) : movementFace(face, marks), attributes);

/**
 * Highlights the line being resolved, and dims those above it.
 * @type {(rows: HTMLElement[], line: number | null) => void}
 */
export function highlightLine(rows, line) {
  for (const [index, { dataset }] of rows.entries()) {
    if (line === null || index > line) delete dataset.state;
    else dataset.state = index < line ? "done" : "current";
  }
}

/** @type {(face: Card, marks: Marks) => Element} */
function movementFace({ lines }, { ownCars, line = null, wild }) {
  const badge = lines.length > MOST_TALL_LINES ? BADGE_RADIUS.lowLine : BADGE_RADIUS.tallLine;
  const rows = lines.map(({ car, steps }) =>
    lineRow((car === WILD && wild) || car, steps, badge, ownCars),
  );
  highlightLine(rows, line);
  return h("span", { class: "tr-card-face", "data-lines": rows.length, "aria-hidden": true }, rows);
}

/** @type {(face: Card, marks: Marks) => Element} */
function specialFace({ pair }, { ownCars }) {
  const bolt = () => decorativeSvg("", "0 0 12 16", svg("path", { d: "M8 0 1 9h4l-1 7 7-9H7z" }));
  const [top, bottom] = pair.map((car) => lineRow(car, bolt(), BADGE_RADIUS.tallLine, ownCars));
  // Translators: printed across a special card, which has room for about eight letters.
  const label = pgettext("card", "Special");
  return h(
    "span",
    { class: "tr-card-face", "data-lines": "special", "aria-hidden": true },
    top,
    h("span", { class: "tr-special-label" }, label),
    bottom,
  );
}

/** @type {(car: string, steps: number | Element, badge: number, ownCars?: string[]) => HTMLElement} */
function lineRow(car, steps, badge, ownCars) {
  const style = { "--paint": CARS.find(({ name }) => name === car)?.colour ?? "#fff" };
  const drawing = stillCar(car === WILD ? "wild" : car, { badge });
  return h(
    "span",
    { class: "tr-card-line", "data-paint": car, style },
    h("span", { class: "tr-steps numeral", "data-wide": Number(steps) > 9 }, steps),
    decorativeSvg("tr-line-car", "-42 -22 84 48", drawing),
    ownCars?.includes(car) && h("span", { class: "tr-own-mark" }, h("span", { class: "tr-star" })),
  );
}
