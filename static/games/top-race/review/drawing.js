/** Top Race's moves in a review: their cards, and what they do on the track. */

import { h } from "../../../lib/dom.js";
import { gettext, ngettext } from "../../../lib/i18n.js";
import { carPiece } from "../../../road/markers.js";
import { ringAround, routeThrough } from "../../../road/sketch.js";
import { drawCard } from "../cards/card-face.js";
import { carsOf, placeOf, WILD } from "../selectors.js";
import { lineName, shareList } from "../text/cars.js";
import { formatShortMoney } from "../text/money.js";
import { cardOf } from "./facts.js";
import { nameMove } from "./names.js";

/** @import {Review} from "./types.js" */

/** @type {Review["picture"]} */
export function picture({ action, preview }, { view }) {
  if (action.type === "play")
    return [drawCard(cardOf(view, action), { ownCars: carsOf(view, view.seat) })];
  /** @type {string[]} */
  const cars = action.buy ?? [action.car ?? preview.car];
  return cars.map((car) => h("span", { class: "piece" }, carPiece(car)));
}

/** @type {Review["sketch"]} */
export function sketch(choice, position, road, side) {
  const [{ action, preview }, { view }] = [choice, position];
  const placeOfCar = (/** @type {string} */ car) => placeOf(view.cars[car]);

  /** @type {(cars: string[], label: string) => ReturnType<Review["sketch"]>} */
  const ringed = (cars, label) => ({
    label,
    at: road.pose(placeOfCar(cars[0])),
    areas: [...new Set(cars)].map((car) => ringAround(road, placeOfCar(car), side)),
  });

  /** @type {(car: string, spaces: number[], label: string) => ReturnType<Review["sketch"]>} */
  function driven(car, spaces, label) {
    if (!spaces.length) return ringed([car], label);
    const way = [{ space: view.cars[car].space ?? 0 }, ...spaces.map((space) => ({ space }))];
    const end = way[way.length - 1];
    return {
      label,
      at: road.pose(end),
      route: routeThrough(road, way),
      areas: [road.outline(end)],
    };
  }

  /** A line whose flag is still to be chosen is drawn to the foremost. @param {any} line */
  const asFarAsItGoes = ({ car, steps, destinations }) =>
    driven(car, destinations.slice(0, 1), lineName(car, steps));

  switch (action.type) {
    case "bid":
      return ringed(
        [action.car],
        gettext("Bid {amount}", { amount: formatShortMoney(action.amount) }),
      );
    case "pass":
      return ringed([action.car], gettext("Pass"));
    case "trade":
      return action.buy.length
        ? ringed(action.buy, gettext("Buy {bought}", { bought: shareList(action.buy) }))
        : ringed(view.order.slice(0, 1), nameMove(choice, position));
    case "wild":
      return asFarAsItGoes(preview);
    case "move":
    case "catch_up":
      return driven(
        preview.car,
        preview.path,
        preview.to_go
          ? ngettext("{count} to go", "{count} to go", preview.to_go)
          : gettext("Finish"),
      );
    case "play": {
      if (preview.first === "move") return asFarAsItGoes(preview);
      const { pair, lines } = cardOf(view, action);
      const cars = preview.cars ?? (pair.length ? pair : lines.map(({ car }) => car));
      const known = cars.filter((/** @type {string} */ car) => car in view.cars);
      const label =
        preview.first === "wild" ? lineName(WILD, preview.steps) : nameMove(choice, position);
      return ringed(known.length ? known : view.order, label);
    }
    default:
      return ringed([action.car ?? preview.car], nameMove(choice, position));
  }
}
