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
 * The line being resolved, with a wild's car filled in once it is chosen.
 * @param {View} view
 */
export function currentLine({ card, line, wild }) {
  const { car = "", steps = 0 } = card?.lines[line ?? 0] ?? {};
  return { car: (car === WILD && wild) || car, steps };
}
