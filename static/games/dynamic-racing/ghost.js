/** A forecast on the road: where the car would land, and what the corners would cost. */

import { fill, svg } from "../../lib/dom.js";
import { label, standing, times, wrap } from "../../road/draw.js";
import { words } from "./words.js";

/** @import {Place, Road} from "../../road/index.js" */
/** @import {Corner, Forecast} from "./types.js" */

const TYPE_SIZE = 27;
const LETTER_WIDTH = 0.6 * TYPE_SIZE;
const LINE_HEIGHT = 1.15 * TYPE_SIZE;

/**
 * Words on the board, which stay on it. `--dr-tag` makes them larger on a small screen.
 * @type {(road: Road, at: {x: number, y: number}, lines: string[], tone: string) => SVGElement}
 */
export function tag({ size }, at, lines, tone) {
  const width = Math.max(...lines.map((line) => line.length)) * LETTER_WIDTH + 22;
  const height = lines.length * LINE_HEIGHT + 10;
  /** @type {(value: number, room: number, limit: number) => number} */
  const inside = (value, room, limit) => Math.min(Math.max(value, room), limit - room);
  const box = { x: -width / 2, y: -height / 2, width, height, rx: 14 };
  const texts = lines.map((line, row) =>
    label(line, 0, (row - (lines.length - 1) / 2) * LINE_HEIGHT, TYPE_SIZE, "currentColor"),
  );
  return standing(
    { x: inside(at.x, 0.62 * width, size.width), y: inside(at.y, 0.62 * height, size.height) },
    svg("g", { class: `dr-tag ${tone}` }, svg("rect", box), texts),
  );
}

/**
 * @param {Road} road
 * @param {any} track
 * @param {string} livery
 */
export function createGhost(road, track, livery) {
  const [near, far] = times(2, () => road.addCar(livery, { ghost: true }));
  const [paint, tags] = [svg("g"), svg("g")];
  const stride = road.line.length / track.length;
  road.under.prepend(paint);
  road.over.append(tags);

  /** It hangs under the limit's sign. @param {Corner} corner */
  function toll({ at, cost }) {
    const { side } = track.corners.find(
      (/** @type {any} */ { space }) => wrap(space - at, track.length) === 0,
    );
    const { x, y } = road.line.pose(at * stride, side * (track.lane_width + 46));
    const [text, tone] = cost[1] ? [words.toll(cost), "costly"] : [words.free, "free"];
    return tag(road, { x, y: y + 54 }, [text], tone);
  }

  /** The racing line, unless a car stands there now. @type {(space: number) => Place} */
  function freePlace(space) {
    const taken = [...road.cars].some(
      ({ ghost, place }) =>
        !ghost && place?.spot === 0 && wrap(Number(place.space) - space, track.length) === 0,
    );
    return { space, spot: Number(taken) };
  }

  /** Across the road from a car. @param {Place} place */
  function beside(place) {
    const [car, middle] = [road.pose(place), road.pose({ space: place.space })];
    return { x: middle.x + 2.6 * (middle.x - car.x), y: middle.y + 1.5 * (middle.y - car.y) };
  }

  /** @type {(forecast: Forecast | undefined, from: Place) => void} */
  return function show(forecast, from) {
    for (const car of [near, far]) car.put(null);
    for (const layer of [paint, tags]) fill(layer);
    if (!forecast) return;
    const { to, spot, corners, spin, vague } = forecast;
    const start = Number(from.space);
    const [low, high] = to.map((space) =>
      spot === undefined ? freePlace(space) : { space, spot },
    );
    const moves = to[1] !== start;
    const tone = spin ? "spin" : vague ? "vague" : "";
    /** @type {(first: number, last: number, look: string) => SVGElement[]} */
    const spaces = (first, last, look) =>
      times(Math.max(last - first + 1, 0), (step) =>
        svg("path", { class: look, d: road.outline({ space: first + step }) }),
      );
    if (moves)
      fill(paint, spaces(start + 1, to[0] - 1, "dr-way"), spaces(...to, `dr-landing ${tone}`));
    if (vague) return;
    if (to[0] !== start) near.put(low);
    if (to[1] > to[0]) far.put(high);
    const distance = moves && to[1] > start && `+${words.range([to[0] - start, to[1] - start])}`;
    const lines = [distance, spin > 0 && words.spin(spin)].filter((line) => line !== false);
    fill(tags, corners.map(toll), lines.length > 0 && tag(road, beside(high), lines, tone));
  };
}
