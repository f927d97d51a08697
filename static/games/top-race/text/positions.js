/** Positions on the track in words, for screen readers. */

import { formatNumber, formatOrdinal, gettext } from "../../../lib/i18n.js";
import { lapShare } from "../selectors.js";
import { carName, carObject } from "./cars.js";

/** @import {Car, Game} from "../types.js" */

/**
 * A space's lane, counted from 1, and how far round the lap it lies, as a percentage.
 * @type {(track: any, space: number) => {lane: number, percent: string}}
 */
function locate(track, space) {
  const [lane] = track.spaces[space];
  const fraction = Math.floor(100 * lapShare(track, space)) / 100;
  return { lane: lane + 1, percent: formatNumber(fraction, { style: "percent" }) };
}

/**
 * The name of a flag: what choosing it does, and where it stands.
 * @type {(action: string, track: any, space: number) => string}
 */
export function flagName(action, track, space) {
  // Translators: {action} is the label of a button, such as "Move Red 4 steps".
  if (!track.spaces[space]) return gettext("{action}: past the line", { action });
  const args = { action, ...locate(track, space) };
  // Translators: {action} is the label of a button, such as "Move Red 4 steps".
  return gettext("{action}: lane {lane}, {percent} of the lap", args);
}

/** @type {Game["positions"]} */
export function positions({ order, cars }, names, track) {
  const sentences = order.flatMap((car, index) => {
    const { owner } = cars[car];
    const position = describePosition(car, index + 1, cars[car], track);
    if (owner === null) return position;
    const args = { name: names[owner], car_object: carObject(car) };
    return [position, gettext("{name} owns {car_object}.", args)];
  });
  return sentences.join(" ");
}

/** @type {(car: string, place: number, state: Car, track: any) => string} */
function describePosition(car, place, { space, off }, track) {
  const ranked = { place: formatOrdinal(place), car: carName(car) };
  if (space === null) return gettext("{place}: {car} is home.", ranked);
  const args = { ...ranked, ...locate(track, space) };
  return off
    ? gettext("{place}: {car} is off the road, at {percent} of the lap.", args)
    : gettext("{place}: {car} is in lane {lane}, at {percent} of the lap.", args);
}
