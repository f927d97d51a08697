/** Keeps track of the free ground, so that nothing stands on the road, a sign or a landmark. */

import { times } from "./draw.js";
import { barrier } from "./surface.js";

/** @typedef {import("../table/contract.js").Point} Point */
/** @typedef {Point & {rx: number, ry: number, round: number}} Plot a box, grown by `round` */

const SURVEY_STEP = 18;
const SEARCH_STEP = 4;
const GOLDEN_ANGLE = 2.4;

export class Site {
  /**
   * @param {import("./centre-line.js").CentreLine} line
   * @param {import("./types.js").RoadDesign} design
   * @param {{width: number, height: number}} size
   */
  constructor(line, design, size) {
    this.size = size;
    /** @type {Plot[]} */
    this.taken = times(Math.ceil(line.length / SURVEY_STEP), (step) => {
      const along = step * SURVEY_STEP;
      const [left, right] = [-1, 1].map((side) => barrier(line, design, side)(along));
      const { x, y } = line.pose(along, (left + right) / 2);
      return { x, y, rx: 0, ry: 0, round: (right - left) / 2 + 3 };
    });
  }

  /** @param {Plot} plot */
  isFree(plot) {
    return this.taken.every((other) => gap(plot, other) > 0);
  }

  /**
   * How far a plot is from the edge of the board.
   * @param {Plot} plot
   */
  margin({ x, y, rx, ry, round }) {
    const { width, height } = this.size;
    return Math.min(x - rx, y - ry, width - x - rx, height - y - ry) - round;
  }

  /**
   * Take free ground within reach of a point, for a shape made of plots that are relative to it.
   * @type {(x: number, y: number, shape: Plot[], reach: number) => Point | null}
   */
  claimNear(x, y, shape, reach) {
    for (let turn = 0; SEARCH_STEP * Math.sqrt(turn) <= reach; turn++) {
      const [out, angle] = [SEARCH_STEP * Math.sqrt(turn), turn * GOLDEN_ANGLE];
      const at = { x: x + out * Math.cos(angle), y: y + out * Math.sin(angle) };
      const plots = shape.map((plot) => ({ ...plot, x: at.x + plot.x, y: at.y + plot.y }));
      if (plots.every((plot) => this.margin(plot) > 0 && this.isFree(plot))) {
        this.taken.push(...plots);
        return at;
      }
    }
    return null;
  }

  /**
   * Take the free ground nearest to a point, for something that the board cannot do without.
   * @type {(x: number, y: number, width: number, height: number) => Point}
   */
  claim(x, y, width, height) {
    const at = this.claimNear(x, y, [plotOf(0, 0, width, height, 0.3)], this.size.width);
    if (!at) throw new Error(`The board has no room for ${width} by ${height}.`);
    return at;
  }

  /**
   * Take whichever of these points has the most room, for a sign that must stay by its line.
   * @type {(points: Point[], round: number) => Point}
   */
  claimRoomiest(points, round) {
    const room = (/** @type {Plot} */ plot) =>
      Math.min(this.margin(plot), ...this.taken.map((other) => gap(plot, other) + round));
    const plots = points.map(({ x, y }) => ({ x, y, rx: 0, ry: 0, round }));
    const best = plots.reduce((one, other) => (room(other) > room(one) ? other : one));
    this.taken.push(best);
    return best;
  }
}

/** @type {(one: Plot, other: Plot) => number} */
export function gap(one, other) {
  const dx = Math.max(0, Math.abs(one.x - other.x) - one.rx - other.rx);
  const dy = Math.max(0, Math.abs(one.y - other.y) - one.ry - other.ry);
  return Math.sqrt(dx * dx + dy * dy) - one.round - other.round;
}

/** @type {(x: number, y: number, width: number, height: number, roundness?: number) => Plot} */
export function plotOf(x, y, width, height, roundness = 0.6) {
  const round = (Math.min(width, height) / 2) * roundness;
  return { x, y, rx: width / 2 - round, ry: height / 2 - round, round };
}
