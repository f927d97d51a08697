/** Chooses where name tags go: near their cars, and over as little as may be. */

import { boxAround, overlapArea } from "../lib/geometry.js";
import { times } from "./draw.js";

/** @typedef {import("../table/contract.js").Point} Point */
/** @typedef {import("./types.js").Box} Box */
/** @typedef {{car: Point, width: number, height: number, offset?: Point}} Tag `offset` is its present one */

const DIRECTIONS = times(16, (step) => (step * Math.PI) / 8);
/** From the middle of a car to the near edge of its tag, in radii of a car. */
const DISTANCES = [0.9, 1.5, 2.2, 3, 4];
/** The side of the square of asphalt that each sample stands for. */
const SAMPLE_STEP = 16;
/** Hiding is costed by the share of the tag that does it; distance by the radius of a car. */
const COSTS = { road: 6, car: 40, tag: 80, outside: 80, distance: 1, change: 0.8, crossing: 2.5 };

/**
 * Points all over the asphalt.
 * @type {(line: import("./centre-line.js").CentreLine, design: import("./types.js").RoadDesign) => Point[]}
 */
export const sampleAsphalt = (line, design) =>
  times(Math.floor(line.length / SAMPLE_STEP), (step) => {
    const [left, right] = design.edges(step * SAMPLE_STEP);
    return times(Math.round((right - left) / SAMPLE_STEP), (across) =>
      line.pose(step * SAMPLE_STEP, left + (across + 0.5) * SAMPLE_STEP),
    );
  }).flat();

/**
 * The offset of each tag's middle from its car. Tags choose in turn, and stay put unless they gain.
 * @param {Tag[]} tags
 * @param {{cars: Point[], radius: number, asphalt: Point[], frame: Box}} board
 * @returns {Point[]}
 */
export function layOutTags(tags, { cars, radius, asphalt, frame }) {
  const carBoxes = cars.map((car) => boxAround(car, 1.6 * radius, 1.6 * radius));
  /** @type {Box[]} */
  const placed = [];
  return tags.map(({ car, width, height, offset: present }) => {
    const reach = Math.max(...DISTANCES) * radius + width;
    const near = asphalt.filter(
      ({ x, y }) => Math.abs(x - car.x) < reach && Math.abs(y - car.y) < reach,
    );
    const area = width * height;
    let best = { cost: Infinity, offset: car, box: frame };
    for (const distance of DISTANCES) {
      for (const angle of DIRECTIONS) {
        const offset = offsetTowards(angle, distance * radius, width, height);
        const box = boxAround({ x: car.x + offset.x, y: car.y + offset.y }, width, height);
        const moves = !present || Math.hypot(offset.x - present.x, offset.y - present.y) > 1;
        const least = COSTS.distance * distance + (moves ? COSTS.change : 0);
        if (least >= best.cost) continue;
        const hidden =
          COSTS.road * countWithin(box, near) * SAMPLE_STEP ** 2 +
          COSTS.car * overlap(box, carBoxes) +
          COSTS.tag * overlap(box, placed) +
          COSTS.outside * (area - overlapArea(box, frame));
        const cost =
          least + hidden / area + COSTS.crossing * crossings(car, offset, cars, radius / 2);
        if (cost < best.cost) best = { cost, offset, box };
      }
    }
    placed.push(best.box);
    return best.offset;
  });
}

/**
 * How many other cars a leader line passes over.
 * @type {(from: Point, offset: Point, cars: Point[], within: number) => number}
 */
function crossings(from, { x: dx, y: dy }, cars, within) {
  const length = Math.hypot(dx, dy);
  return cars.filter((car) => {
    const [x, y] = [car.x - from.x, car.y - from.y];
    const [along, aside] = [(x * dx + y * dy) / length, (x * dy - y * dx) / length];
    return along > within && along < length && Math.abs(aside) < within;
  }).length;
}

/** @type {(angle: number, distance: number, width: number, height: number) => Point} */
function offsetTowards(angle, distance, width, height) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: cos * (distance + width / 2), y: sin * (distance + height / 2) };
}

/** @type {(box: Box, points: Point[]) => number} */
function countWithin({ x: left, y: top, width, height }, points) {
  let count = 0;
  for (const { x, y } of points) {
    if (x > left && x < left + width && y > top && y < top + height) count++;
  }
  return count;
}

/** @type {(box: Box, others: Box[]) => number} the area that it shares with them */
function overlap(box, others) {
  let area = 0;
  for (const other of others) area += overlapArea(box, other);
  return area;
}
