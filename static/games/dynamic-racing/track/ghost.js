/** A forecast on the road: where the car would land, and what the corners would cost. */

import { fill, svg } from "../../../lib/dom.js";
import { gettext, pgettext } from "../../../lib/i18n.js";
import { times } from "../../../road/draw.js";
import { shortRange, spinLabel } from "../text/terms.js";
import { tagger } from "./tags.js";

/** @import {Place, Road} from "../../../road/index.js" */
/** @import {Forecast} from "../types.js" */

/** @type {(forecast: Forecast) => string} */
const toneOf = ({ spin, vague }) => (spin ? "spin" : vague ? "vague" : "");

/** @type {(road: Road, livery: string) => (forecast?: Forecast, start?: number) => void} */
export function createGhost(road, livery) {
  const ghosts = times(2, () => road.addCar(livery, { ghost: true }));
  const [paint, tags] = [svg("g"), svg("g")];
  for (const { element } of ghosts) element.classList.add("dr-ghost");
  road.under.prepend(paint);
  road.over.append(tags);

  return function show(forecast, start = 0) {
    const ends = forecast && !forecast.vague ? [...new Set(forecast.to)] : [];
    const places = ends
      .filter((space) => space !== start)
      .map((space) => ({ space, spot: forecast?.spot ?? freeSpot(road, space) }));
    for (const [index, ghost] of ghosts.entries()) ghost.put(places[index] ?? null);
    fill(paint, forecast && forecast.to[1] !== start && route(road, forecast, start));
    fill(tags, forecast && !forecast.vague && forecastTags(road, forecast, start, places.at(-1)));
  };
}

/** The racing line, unless a car stands there now. @type {(road: Road, space: number) => number} */
function freeSpot(road, space) {
  const line = road.pose({ space, spot: 0 });
  const poses = [...road.cars].flatMap(({ ghost, place }) =>
    ghost || !place ? [] : road.pose(place),
  );
  return Number(poses.some(({ x, y }) => Math.hypot(x - line.x, y - line.y) < 1));
}

/** @type {(road: Road, forecast: Forecast, start: number) => SVGElement[]} */
function route(road, forecast, start) {
  const [near, far] = forecast.to;
  /** @type {(first: number, last: number, look: string) => SVGElement[]} */
  const spaces = (first, last, look) =>
    times(Math.max(last - first + 1, 0), (step) =>
      svg("path", { class: look, d: road.outline({ space: first + step }) }),
    );
  return [
    ...spaces(start + 1, near - 1, "dr-way"),
    ...spaces(near, far, `dr-landing ${toneOf(forecast)}`),
  ];
}

/** @type {(road: Road, forecast: Forecast, start: number, end?: Place) => SVGElement[]} */
function forecastTags(road, forecast, start, end = { space: start }) {
  const { to, corners, spin } = forecast;
  const signs = corners.map(({ at }) => limitSignAt(road, at));
  const way = times(Math.max(to[1] - start, 0), (step) => road.pose({ space: start + step + 1 }));
  const tag = tagger(road, way);
  const costs = corners.map(({ cost }, index) =>
    tag(
      signs[index],
      [cost[1] ? gettext("{cost} Turbo", { cost: shortRange(cost) }) : pgettext("cost", "Free")],
      cost[1] ? "costly" : "free",
    ),
  );
  const lines = [
    ...(to[1] > start ? [`+${shortRange([to[0] - start, to[1] - start])}`] : []),
    ...(spin ? [spinLabel(spin)] : []),
  ];
  return lines.length ? [...costs, tag(road.pose(end), lines, toneOf(forecast))] : costs;
}

/** A corner's sign stands on the side of the racing line that leads to it. */
function limitSignAt(/** @type {Road} */ road, /** @type {number} */ at) {
  const { front, left, right } = road.bounds({ space: at - 1, spot: 0 });
  return road.line.pose(front, 1.85 * (left + right));
}
