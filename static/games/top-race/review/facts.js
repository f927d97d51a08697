/** What the reasons and the drawings read from a position. */

import { formatOrdinal } from "../../../lib/i18n.js";
import { carsOf } from "../selectors.js";
import { carName, carObject } from "../text/cars.js";

/** @import {Action} from "../../../table/contract.js" */
/** @import {Card, View} from "../types.js" */

/** The arguments by which a sentence names a car. @type {(view: View, car: string) => Record<string, string>} */
export const carArgs = (view, car) => ({
  car: carName(car),
  car_object: carObject(car),
  place: formatOrdinal(view.order.indexOf(car) + 1),
});

/** @type {(view: View, action: Action) => Card} */
export const cardOf = ({ me }, { card }) =>
  /** @type {Card} */ (me?.hand.find(({ id }) => id === card));

/** @typedef {"owned" | "shares" | "bet"} Stake */

/**
 * Why the player wants a car to do well, if they do: it is theirs, they hold more shares in it than
 * in the average car, or they have bet on it.
 * @type {(view: View, car: string) => Stake | null}
 */
export function stakeIn(view, car) {
  if (carsOf(view, view.seat).includes(car)) return "owned";
  const holdings = Object.values(view.me?.shares ?? {});
  const average = holdings.reduce((sum, count) => sum + count, 0) / holdings.length;
  if ((view.me?.shares?.[car] ?? 0) > average) return "shares";
  return view.me?.bets.includes(car) ? "bet" : null;
}

/** Without any, the player cannot yet gain by helping one car or another. @param {View} view */
export const hasAnyStake = (view) => view.order.some((car) => stakeIn(view, car));

/** By how many shares a trade changes the holding in a car. @type {(trade: Action, car: string) => number} */
export function sharesTraded({ buy, sell }, car) {
  const count = (/** @type {string[]} */ cars) => cars.filter((each) => each === car).length;
  return count(buy) - count(sell);
}
