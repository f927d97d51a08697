/** The final straight, seen from the side: a grandstand, a lane for each car, the line and a flag. */

import { colourOf } from "../../../lib/colours.js";
import { h, svg } from "../../../lib/dom.js";
import { nameTag } from "../../../lib/names.js";
import { carIcon } from "../../../road/index.js";

/** Where the line comes to rest, in widths of the picture. */
export const LINE = 0.68;

const FLAG_COLUMNS = 8;
const FLAG_ROWS = 5;

/** @param {import("../types.js").Scene} scene */
export function createStraight({ view, players }) {
  const cars = players.map(({ name }, seat) =>
    h("div", { class: "dr-straight-car" }, nameTag(name), carIcon(colourOf(seat))),
  );
  // The lanes are in the order of the grid, which gives nothing away.
  const lanes = view.grid.map((/** @type {number} */ seat) => cars[seat]);
  const ground = h("div", { class: "dr-straight-ground" });
  const line = h("div", { class: "dr-straight-line" }, chequeredFlag());
  const element = h(
    "div",
    { class: "dr-straight" },
    ground,
    line,
    h("div", { class: "dr-straight-lanes" }, lanes),
  );

  return {
    element,
    /**
     * Both are in widths of the picture.
     * @param {number} toGo how far the camera has still to travel
     * @param {number[]} noses by seat: where the front of each car is, from the left edge
     */
    draw(toGo, noses) {
      // The ground's pattern repeats after one width.
      shift(ground, (toGo % 1) - 1);
      shift(line, LINE + toGo);
      for (const [seat, car] of cars.entries()) shift(car, noses[seat] - 1);
    },
  };
}

/** @type {(element: HTMLElement, widths: number) => void} */
function shift(element, widths) {
  element.style.translate = `${100 * widths}cqw`;
}

/** Each column of squares waves a little after the one before. */
function chequeredFlag() {
  const columns = Array.from({ length: FLAG_COLUMNS }, (_, x) => {
    const squares = Array.from({ length: FLAG_ROWS }, (_, y) =>
      svg("rect", { x, y, width: 1.04, height: 1, fill: (x + y) % 2 ? "#fff" : "#15161c" }),
    );
    return svg("g", { style: { "--column": x } }, squares);
  });
  const pole = { d: "M-.15-.3V8", stroke: "#e9e2d4", "stroke-width": 0.35 };
  return svg("svg", { class: "dr-flag", viewBox: "-1 -1 10 9" }, columns, svg("path", pole));
}
