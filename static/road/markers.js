/** The marks that mean the same in both racing games. */

import { svg } from "../lib/dom.js";
import { CARS, stillCar } from "./car-art.js";
import { groupAt, oval, path } from "./draw.js";

const ACCENT = "#ffc53d";
const STAR = "M0-11 3.2-4 11-3.4 5.2 1.8 6.8 9.4 0 5.4-6.8 9.4-5.2 1.8-11-3.4-3.2-4z";

/**
 * Lies under the car that is moving.
 * @type {(road: import("./road.js").Road, place: import("./types.js").Place) => SVGElement}
 */
export function activeCarRing(road, place) {
  const ring = oval(0, 0, 44 * road.design.carScale);
  return groupAt(road.pose(place), path([`${ACCENT}66`, ring]), path([ACCENT, ring, 5]));
}

/** Rides on the player's own cars. */
export const ownCarStar = () =>
  svg("g", { "data-own": true, transform: "translate(22 -21) scale(1.15)" }, [
    path(["#201610", STAR, 3]),
    path([ACCENT, STAR]),
  ]);

/**
 * A car that fills a square, with a pale edge so that the black one shows on the dark table.
 * @param {string} car
 */
export function carPiece(car) {
  const element = stillCar(car, { angle: -35 });
  const style = { filter: "drop-shadow(0 0 1px #fff9)" };
  return svg("svg", { viewBox: "-38 -39 76 76", "aria-hidden": true, style }, element);
}

/**
 * How a car's line is told apart on the replay's chart, which is too dark for a black one.
 * @param {string} car
 */
export function chartLine(car) {
  const [{ colour, dark }] = CARS.filter(({ name }) => name === car);
  return { shape: car, colour: car === "black" ? dark : colour };
}
