/** All of the board that never moves. */

import { svg } from "../../../lib/dom.js";
import { pgettext } from "../../../lib/i18n.js";
import { checkout, frontWall } from "./entrance.js";
import { LANE, MARGIN, SHELF, stackSpot, WALL } from "./layout.js";
import { bay } from "./shelves.js";

/** @import { Box } from "../../../table/contract.js" */
/** @import { Layout } from "./layout.js" */

const TILE = 27;

/** @param {Layout} layout */
export function drawStore(layout) {
  const { width, height, spaces, tills } = layout;
  const route = spaces.map(centre).map(({ x, y }) => `${x},${y}`);
  // The floor ends under the walls, or its edge would show as a pale line around the store.
  const floor = {
    x: MARGIN / 2,
    y: WALL,
    width: width - MARGIN,
    height: height - WALL - MARGIN / 2,
  };
  const walls = `M0 ${WALL}V${height}H${width}V${WALL}h${-MARGIN}V${height - MARGIN}H${MARGIN}V${WALL}z`;
  return svg(
    "g",
    {},
    svg("rect", { ...floor, fill: "#f0e2c6" }),
    svg("path", { d: chequers(floor, TILE), fill: "#e6d4b1" }),
    svg("polyline", { class: "bf-runner", points: route.join(" ") }),
    shelving(layout),
    frontWall(layout),
    svg("path", { d: walls, fill: "#2a2030" }),
    tills.map(checkout),
    spaces.map(mat),
  );
}

/**
 * The arrows and the spaces' numbers, which go in front of the stacks.
 * @param {Layout} layout
 */
export function signposts({ spaces }) {
  const arrows = spaces.slice(1).map((space, before) => arrow(spaces[before], space));
  return [...arrows, ...spaces.map(priceTag)];
}

/**
 * The part of a space that is its mat.
 * @param {Box} space
 */
export function matOf({ x, y, width, height }) {
  return { x: x + 5, y: y + 8, width: width - 10, height: height - 13, rx: 13 };
}

/**
 * @param {Box} space
 * @param {number} number
 * @param {Box[]} spaces
 */
function mat(space, number, spaces) {
  const box = matOf(space);
  const kind = { 0: "start", [spaces.length - 1]: "end" }[number] ?? "";
  const flag = { x: box.x + 7, y: box.y + 7, width: box.width - 14, height: box.height - 14 };
  return svg(
    "g",
    {},
    svg("rect", { ...box, class: `bf-mat ${kind}` }),
    kind &&
      svg("path", { d: chequers(flag, 16), fill: kind === "end" ? "#e2a91f38" : "#ffffff1c" }),
  );
}

/**
 * @param {Box} space
 * @param {number} number
 * @param {Box[]} spaces
 */
function priceTag(space, number, spaces) {
  const text = number ? `${number}` : pgettext("sign in the store", "START");
  const turnSign = number === spaces.length - 1 ? 11 : 0;
  const half = 8 + text.length * 7 + turnSign;
  // A number hangs over its gifts, and the start's sign over the doors.
  const [x, y] = number ? [stackSpot(space).x, space.y - 1] : [centre(space).x, 22];
  return svg(
    "g",
    { class: "bf-label", transform: `translate(${x} ${y})` },
    svg("rect", { x: -half, y: -18, width: 2 * half, height: 27, rx: 7 }),
    svg("text", { x: -turnSign, y: 4 }, text),
    turnSign > 0 && svg("path", { d: "M20-11h-4a5 5 0 0 0 0 10h10m-4-4 4 4-4 4" }),
  );
}

/**
 * Shelves part each lane from the next, but for the gap where the aisle turns.
 * @param {Layout} layout
 */
function shelving({ spaces, tills }) {
  const cells = [...tills, ...spaces];
  return cells
    .filter((cell, index) => cell.y === cells[index - 1]?.y && cell.y > WALL)
    .map((cell, number) => bay(cell.x, cell.y - SHELF, cell.width, number));
}

/**
 * Points the way out, and turns round with the pivot.
 * @param {Box} from
 * @param {Box} to
 */
function arrow(from, to) {
  const [a, b] = [centre(from), centre(to)];
  const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  return svg(
    "g",
    { transform: `translate(${(a.x + b.x) / 2} ${(a.y + b.y) / 2 - 4}) rotate(${degrees})` },
    svg("circle", { r: 10.5, fill: "#b8322b", stroke: "#fffaf0", "stroke-width": 1.5 }),
    svg("path", { class: "bf-arrow", d: "M-2-5 3 0-2 5" }),
  );
}

/** @param {Box} space */
const centre = (space) => ({ x: space.x + space.width / 2, y: space.y + LANE / 2 + 2 });

/**
 * Every other square of a grid that fills the box.
 * @param {Box} box
 * @param {number} size roughly
 */
function chequers({ x, y, width, height }, size) {
  const [columns, rows] = [Math.round(width / size), Math.round(height / size)];
  const [w, h] = [width / columns, height / rows];
  let path = "";
  for (let row = 0; row < rows; row++) {
    for (let column = row % 2; column < columns; column += 2) {
      path += `M${x + column * w} ${y + row * h}h${w}v${h}h${-w}z`;
    }
  }
  return path;
}
