/** Words on the board, each put where it hides least. */

import { svg } from "../../../lib/dom.js";
import { clamp } from "../../../lib/geometry.js";
import { groupAt, label, times } from "../../../road/draw.js";

/** @import {Road} from "../../../road/index.js" */
/** @typedef {import("../../../table/contract.js").Point} Point */

const TYPE_SIZE = 30;
const LETTER_WIDTH = 0.58 * TYPE_SIZE;
const LINE_HEIGHT = 1.12 * TYPE_SIZE;
/** About half of a car, or of a limit's sign. */
const CLEARANCE = 42;
const DIRECTIONS = [-90, 90, 0, 180, -45, -135, 45, 135].map((angle) => (angle * Math.PI) / 180);

/**
 * Makes tags that keep off the cars, these landmarks and each other.
 * @param {Road} road
 * @param {Point[]} [landmarks]
 */
export function tagger(road, landmarks = []) {
  const cars = [...road.cars].flatMap(({ place }) => (place ? road.pose(place) : []));
  const taken = [...cars, ...road.landmarks, ...landmarks];

  /** @type {(subject: Point, lines: string[], tone: string) => SVGElement} */
  return function tag(subject, lines, tone) {
    const width = Math.max(...lines.map((line) => line.length)) * LETTER_WIDTH + 22;
    const height = lines.length * LINE_HEIGHT + 10;
    const [across, down] = [width / 2 + CLEARANCE, height / 2 + CLEARANCE];
    const spots = DIRECTIONS.map((angle) => ({
      x: inside(subject.x + Math.cos(angle) * across, width, road.size.width),
      y: inside(subject.y + Math.sin(angle) * down, height, road.size.height),
    }));
    /** @type {(spot: Point, thing: Point) => number} */
    const overlap = (spot, { x, y }) =>
      Math.max(0, across - Math.abs(spot.x - x)) * Math.max(0, down - Math.abs(spot.y - y));
    const costs = spots.map((spot) => taken.reduce((sum, thing) => sum + overlap(spot, thing), 0));
    const best = spots[costs.indexOf(Math.min(...costs))];
    taken.push(...times(2, (end) => ({ ...best, x: best.x + (end - 0.5) * (width / 2) })));

    const box = svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 14 });
    const texts = lines.map((line, row) =>
      label(line, 0, (row - (lines.length - 1) / 2) * LINE_HEIGHT, TYPE_SIZE, "currentColor"),
    );
    return groupAt(best, svg("g", { class: `dr-tag ${tone}` }, box, texts));
  };
}

/** @type {(middle: number, length: number, limit: number) => number} */
const inside = (middle, length, limit) => clamp(middle, length / 2 + 4, limit - length / 2 - 4);

/** The part of the board that a tag takes up. @param {Element} tag */
export function boxOfTag(tag) {
  const placed = /** @type {SVGGElement} */ (tag.parentNode);
  const [{ x, y, width, height }, { e, f }] = [
    placed.getBBox(),
    placed.transform.baseVal[0].matrix,
  ];
  return { x: x + e, y: y + f, width, height };
}
