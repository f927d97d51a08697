/**
 * The names of the cars and cards.
 *
 * A car is called by its colour, used as a proper name. In a language with cases that name changes
 * with its role, so each car has two forms, and a placeholder's name says which one it gets:
 * `{car}` is the subject form and `{car_object}` the object form. The six names share one gender,
 * so the rest of a sentence never depends on which car it is.
 */

import { formatList, formatOrdinal, gettext, joinWithCommas, pgettext } from "../../../lib/i18n.js";
import { WILD } from "../selectors.js";

/** @import {Card, View} from "../types.js" */

/** @type {Record<string, string>} */
const SUBJECT_FORMS = {
  // Translators: a car's name, alone or as the subject of a sentence (nominative). It fills {car},
  // {partner} and {cars}. Treat it as a proper name: capitalised, without an article, and of the
  // same gender for all six cars.
  red: pgettext("car, as a subject", "Red"),
  yellow: pgettext("car, as a subject", "Yellow"),
  green: pgettext("car, as a subject", "Green"),
  blue: pgettext("car, as a subject", "Blue"),
  black: pgettext("car, as a subject", "Black"),
  orange: pgettext("car, as a subject", "Orange"),
};

/** @type {Record<string, string>} */
const OBJECT_FORMS = {
  // Translators: a car's name as a direct object (accusative): "Move Red", "Bet on Red". It fills
  // the placeholders that end in _object; word those messages so that this form fits. In a
  // language without cases, repeat the subject form.
  red: pgettext("car, as an object", "Red"),
  yellow: pgettext("car, as an object", "Yellow"),
  green: pgettext("car, as an object", "Green"),
  blue: pgettext("car, as an object", "Blue"),
  black: pgettext("car, as an object", "Black"),
  orange: pgettext("car, as an object", "Orange"),
};

/** @param {string} car */
export const carName = (car) => SUBJECT_FORMS[car];

/** @param {string} car */
export const carObject = (car) => OBJECT_FORMS[car];

// Translators: a short badge on a car that has crossed the finish line.
export const HOME_LABEL = pgettext("car status", "Home");
// Translators: a short badge on a car that has been forced off the road.
export const OFF_ROAD_LABEL = pgettext("car status", "Off");

/**
 * A car's current place, or that it is home.
 * @type {(view: View, car: string) => string}
 */
export const placeLabel = ({ cars, order }, car) =>
  cars[car].place ? HOME_LABEL : formatOrdinal(order.indexOf(car) + 1);

/**
 * A card in words: "Red 6, Wild 4, Green 2".
 * @param {Card} card
 * @param {string | null} [wildCar] the car that was chosen for its wild line
 */
export function cardName({ lines, pair }, wildCar) {
  if (pair.length) {
    const [car, partner] = pair.map(carName);
    // Translators: the name of a special card, which shows two cars.
    return gettext("Special for {car} and {partner}", { car, partner });
  }
  const names = lines.map(({ car, steps }) => lineName((car === WILD && wildCar) || car, steps));
  return joinWithCommas(names);
}

/** @type {(car: string, steps: number) => string} */
export function lineName(car, steps) {
  // Translators: a line of a card that moves a car of the player's choice so many steps.
  if (car === WILD) return pgettext("card line", "Wild {steps}", { steps });
  // Translators: a line of a card, which moves that car so many steps.
  return pgettext("card line", "{car} {steps}", { car: carName(car), steps });
}

/**
 * The two shares of one side of a trade: "2 Red", or "Red and Blue".
 * @param {string[]} cars
 */
export function shareList(cars) {
  if (cars[0] !== cars[1]) return formatList(cars.map(carObject));
  // Translators: two shares in one car, as the object of "buy" or "sell". "2 × {car_object}" will do.
  return pgettext("shares", "2 {car_object}", { car_object: carObject(cars[0]) });
}
