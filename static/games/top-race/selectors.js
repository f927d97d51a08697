/** Facts that several parts of the board read from a view. */

import { CARS as LIVERIES } from "../../road/index.js";

/** @import {View} from "./types.js" */

/** The six cars of this game, with their paint. */
export const CARS = LIVERIES.slice(0, 6);

/** The car on a card's wild line. */
export const WILD = "white";

/**
 * The cars that a seat owns, in grid order.
 * @type {(view: View, seat: number | null) => string[]}
 */
export const carsOf = (view, seat) =>
  view.grid.filter((car) => seat !== null && view.cars[car].owner === seat);

/**
 * Whether a car is the viewer's own, or the one that they follow.
 * @type {(scene: import("./types.js").Scene, car: string) => boolean}
 */
export const isStarred = ({ view, followed }, car) =>
  car === followed || carsOf(view, view.seat).includes(car);

/**
 * The line being resolved, with a wild's car filled in once it is chosen.
 * @param {View} view
 */
export function currentLine({ card, line, wild }) {
  const { car = "", steps = 0 } = card?.lines[line ?? 0] ?? {};
  return { car: (car === WILD && wild) || car, steps };
}

/** @type {(track: any) => number} */
export const lapLength = ({ stretches }) => stretches.at(-1)[1];

/**
 * How far round the lap a space reaches, from 0 to 1. A car that is home has no space.
 * @type {(track: any, space: number | null) => number}
 */
export const lapShare = (track, space) =>
  space === null ? 1 : track.spaces[space][2] / lapLength(track);

/**
 * The steps that the viewer's cards give a car, or the wild lines, in all.
 * @type {(view: View, car: string) => number}
 */
export const stepsInHand = ({ me }, car) =>
  (me?.hand ?? [])
    .flatMap(({ lines }) => lines)
    .reduce((sum, line) => sum + (line.car === car ? line.steps : 0), 0);

/** @type {(car: import("./types.js").Car) => import("../../road/index.js").Place} */
export const placeOf = ({ space, off, place }) =>
  space === null ? { parked: place ?? 1 } : { space, verge: off };
