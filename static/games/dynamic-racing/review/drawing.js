/** Dynamic Racing's moves in a review: their cards, and where they take the car. */

import { times } from "../../../road/draw.js";
import { ringAround, routeThrough } from "../../../road/sketch.js";
import { raceCard } from "../cards.js";
import { labels, shortRange, spinLabel } from "../text/terms.js";
import { nameMove } from "./names.js";
import { outcome } from "./outcome.js";

/** @import {Review} from "./outcome.js" */

/** @type {Review["picture"]} */
export function picture({ action }, { view }) {
  /** @type {string[]} */
  const cards = action.cards ?? action.discard ?? (action.card ? [action.card] : []);
  return cards.map((card) => raceCard(card, {}, view.designs?.[card]));
}

/**
 * Each of the two moves keeps to its own side of the road, so that both can be seen.
 * @type {Review["sketch"]}
 */
export function sketch(choice, position, road, spot) {
  const car = position.view.cars[position.view.seat];
  const here = { space: car.position, spot: car.spot };
  const move = outcome(choice, position);
  if (!move || move.spaces[1] < 1) {
    const label = nameMove(choice, position);
    return { label, at: road.pose(here), areas: [ringAround(road, here, spot)] };
  }
  const { reach, spaces, risk } = move;
  const way = times(spaces[1], (step) => ({ space: here.space + step + 1, spot }));
  return {
    label: labels(`+${shortRange(spaces)}`, risk && spinLabel(risk)),
    at: road.pose({ space: reach[1], spot }),
    route: routeThrough(road, [here, ...way]),
    areas: way.filter(({ space }) => space >= reach[0]).map((place) => road.outline(place)),
  };
}
