/** Which events are dramatic enough to be marked: a spin, a new leader, the last lap, a photo finish. */

import { gettext } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";

/** @import {GameEvent} from "../../table/contract.js" */
/** @import {Moment} from "../../table/moments.js" */
/** @import {Scene, View} from "./types.js" */

/** The first rounds only sort out the grid. */
const OPENING_ROUNDS = 3;
const PHOTO_FINISH_SPACES = 2;

/**
 * @param {GameEvent} event
 * @param {View} before the race before the events of this move
 * @param {Scene} next
 * @returns {Moment | null}
 */
export function momentOf(event, before, { view, players }) {
  const name = (/** @type {number} */ seat) => isolate(players[seat].name);
  if (event.type === "spin")
    return ["spin", gettext("{name} spins out!", { name: name(event.seat) })];
  if (event.type === "finish" && event.place === 2 && isPhotoFinish(view))
    return [
      "photo-finish",
      gettext("Photo finish: {name} wins!", { name: name(view.finishers[0]) }),
    ];
  if (beginsLastLap(event, before, view)) return ["last-lap", gettext("Last lap!")];
  if (hasNewLeader(event, before, view))
    return ["lead", gettext("{name} takes the lead!", { name: name(view.order[0]) })];
  return null;
}

/** The runner-up is home in the winner's round, and close to it. @param {View} view */
export function isPhotoFinish({ cars, finishers }) {
  const [first, second] = finishers.map((seat) => cars[seat]);
  if (!second) return false;
  return (
    first.finish_round === second.finish_round &&
    Math.abs(first.position - second.position) <= PHOTO_FINISH_SPACES
  );
}

/**
 * The first car, in the order of moving, drives on to the last lap and stays there.
 * @type {(event: GameEvent, before: View, after: View) => boolean}
 */
function beginsLastLap({ seat, from, to }, before, { cars, laps, length }) {
  const line = (laps - 1) * length;
  if (!line || !(from < line && line <= to)) return false;
  if (before.cars.some(({ position }) => position >= line)) return false;
  return seat === before.order.find((each) => cars[each].position >= line);
}

/**
 * The lead counts once everybody has moved, since within a round it passes from car to car.
 * @type {(event: GameEvent, before: View, after: View) => boolean}
 */
const hasNewLeader = ({ type, round }, before, { order, finishers }) =>
  type === "round" && round > OPENING_ROUNDS && !finishers.length && order[0] !== before.order[0];
