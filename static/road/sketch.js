/** A move on the road, as a review draws it: the `Sketch` of table/contract.js. */

import { lerp } from "../lib/geometry.js";
import { oval, times } from "./draw.js";

/** @import {Place, Road} from "./index.js" */

const POINT_EVERY = 12;
const RING_RADIUS = 40;
const RING_GAP = 12;
/** An arrow begins at the car's nose. */
const NOSE = 24;

/**
 * Points along the road from the first of these places to the last.
 * @type {(road: Road, places: Place[]) => {x: number, y: number}[]}
 */
export function routeThrough(road, places) {
  const stations = places.map((place) => road.station(place));
  return stations
    .flatMap((to, index) => {
      const from = stations[index - 1];
      if (!from) return [];
      const count = Math.ceil(Math.abs(to.along - from.along) / POINT_EVERY);
      return times(count, (step) => ({
        along: lerp(from.along, to.along, (step + 1) / count),
        offset: lerp(from.offset, to.offset, (step + 1) / count),
      }));
    })
    .filter(({ along }) => along > stations[0].along + NOSE)
    .map(({ along, offset }) => road.line.pose(along, offset));
}

/**
 * A ring round the car that stands here, as path data. The second `side`'s lies outside the first's.
 * @type {(road: Road, place: Place, side: number) => string}
 */
export function ringAround(road, place, side) {
  const { x, y } = road.pose(place);
  return oval(x, y, (RING_RADIUS + side * RING_GAP) * road.design.carScale);
}
