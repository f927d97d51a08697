/** A car on a round display stand, as the auction and the rules page show it. */

import { svg } from "../../../lib/dom.js";
import { drawCar } from "../../../road/car-art.js";
import { decorativeSvg } from "../icons.js";

const RESTING_ANGLE = -18;

/** @param {string} car */
export function createTurntable(car) {
  const { element, face } = drawCar(car, {});
  face(RESTING_ANGLE);
  /** @type {(cy: number, rx: number, fill: string, stroke?: string) => SVGElement} */
  const disc = (cy, rx, fill, stroke) => svg("ellipse", { cy, rx, ry: rx * 0.58, fill, stroke });
  const stand = [
    disc(11, 58, "#0007"),
    disc(8, 54, "#5d1713"),
    disc(3, 54, "#c9342b", "#ffb9a8"),
    disc(3, 48, "#f6ecd8"),
    disc(3, 42, "none", "#d9c9a8"),
  ];
  return {
    element: decorativeSvg("tr-turntable", "-60 -34 120 80", ...stand, element),
    /** @param {number} progress through one full turn, from 0 to 1 */
    rotate: (progress) => face(RESTING_ANGLE - 360 * (1 - progress)),
  };
}
