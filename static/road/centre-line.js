/** The middle of the road. Everything on or beside it is placed by distance along and offset. */

import { lerp } from "../lib/geometry.js";
import { times, wrap } from "./draw.js";

/** @typedef {number | ((along: number) => number)} Offset to the right; negative to the left */

const STEP = 11;

export class CentreLine {
  length = 0;

  /** @param {number[][]} road */
  constructor(road) {
    this.pieces = road.map(([length, x, y, heading, turn]) => {
      const start = this.length;
      this.length += length;
      return { start, end: this.length, length, x, y, heading, turn };
    });
  }

  /** @param {number} along */
  pieceAt(along) {
    const within = wrap(along, this.length);
    return this.pieces.find(({ end }) => within < end) ?? this.pieces[0];
  }

  /**
   * @param {number} along on any lap
   * @returns {import("./types.js").Pose}
   */
  pose(along, offset = 0) {
    const { start, length, x, y, heading, turn } = this.pieceAt(along);
    const run = wrap(along, this.length) - start;
    const half = (turn * run) / length / 2;
    const chord = half ? (run * Math.sin(half)) / half : run;
    const facing = heading + 2 * half;
    return {
      x: x + chord * Math.cos(heading + half) - offset * Math.sin(facing),
      y: y + chord * Math.sin(heading + half) + offset * Math.cos(facing),
      angle: (facing * 180) / Math.PI,
    };
  }

  /** @type {(along: number, offset: number) => string} */
  point(along, offset) {
    const { x, y } = this.pose(along, offset);
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  }

  /** The whole lap, as path data. */
  get loop() {
    const moves = this.pieces.map(({ end, length, turn }) => {
      const radius = length / Math.abs(turn);
      const arc = `A${radius} ${radius} 0 ${Number(Math.abs(turn) > Math.PI)} ${Number(turn > 0)} `;
      return (turn ? arc : "L") + this.point(end, 0);
    });
    return `M${this.point(0, 0)}${moves.join("")}z`;
  }

  /** @type {(from: number, to: number, offset: Offset) => string} */
  trace(from, to, offset) {
    const steps = Math.ceil(Math.abs(to - from) / STEP);
    const points = times(steps + 1, (step) => {
      const along = lerp(from, to, step / steps);
      return this.point(along, typeof offset === "number" ? offset : offset(along));
    });
    return `M${points.join(" ")}`;
  }

  /** @type {(from: number, to: number, left: Offset, right: Offset) => string} */
  band(from, to, left, right) {
    return `${this.trace(from, to, left)}L${this.trace(to, from, right).slice(1)}z`;
  }

  /** @type {(along: number, left: number, right: number) => string} */
  across(along, left, right) {
    return `M${this.point(along, left)} ${this.point(along, right)}`;
  }

  /** @type {(along: number, offset: number) => string} */
  chevron(along, offset) {
    const tail = (/** @type {number} */ side) => this.point(along - 6, offset + side * 10);
    return `M${tail(-1)} ${this.point(along + 6, offset)} ${tail(1)}`;
  }
}
