/** What Top Race adds to the road: flags, sights on a car to force off, and a warning. */

import { svg } from "../../../lib/dom.js";
import { groupAt } from "../../../road/draw.js";
import { flagShape } from "../icons.js";

/** @import {Attributes} from "../../../lib/dom.js" */
/** @import {Place, Road} from "../../../road/index.js" */

/** A lane is too narrow a target, so a click counts this far to either side of it. */
const REACH = 26;

/**
 * The area in which a click chooses this place: up to half way to any other that lies alongside.
 * @type {(road: Road, place: Place, others: Place[]) => string}
 */
function hitArea(road, place, others) {
  const { back, front, left, right } = road.bounds(place);
  const alongside = others
    .map((other) => road.bounds(other))
    .filter((other) => other.back < front && back < other.front);
  /** @param {number[]} gaps */
  const reach = (gaps) => Math.min(REACH, ...gaps.filter((gap) => gap > -1).map((gap) => gap / 2));
  const toLeft = reach(alongside.map((other) => left - other.right));
  const toRight = reach(alongside.map((other) => other.left - right));
  return road.line.band(back, front, left - toLeft, right + toRight);
}

/**
 * A destination; or, with `leader`, the car that can be forced off. Given the `others` that are on
 * offer, it takes clicks from beside its lane too.
 * @param {Road} road
 * @param {Place} place
 * @param {{leader?: boolean, others?: Place[], attributes?: Attributes}} [options]
 */
export function target(road, place, { leader, others, attributes } = {}) {
  const sights = "M0-42v16M0 42V26M-42 0h16M42 0H26M-34 0a34 34 0 1 0 0-.1";
  const mark = leader
    ? ["tr-crosshair-edge", "tr-crosshair"].map((name) => svg("path", { class: name, d: sights }))
    : [flagShape()];
  return svg(
    "g",
    { class: "tr-target", ...attributes },
    others && svg("path", { fill: "#0000", d: hitArea(road, place, others) }),
    svg("path", { class: "tr-target-space", d: road.outline(place, 1) }),
    svg("g", { "pointer-events": "none" }, groupAt(road.pose(place), ...mark)),
  );
}

/** Stands over a car on the verge. */
export const hazard = () =>
  svg(
    "g",
    { class: "tr-hazard", transform: "translate(0 -42)" },
    svg("path", { d: "M0-15 16 12h-32z" }),
    svg("path", { d: "M0-5v8m0 4.5v.1" }),
  );
