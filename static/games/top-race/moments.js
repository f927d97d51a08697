/** Which events make a sound, and which are dramatic enough to be marked. */

import { gettext } from "../../lib/i18n.js";
import { playSound } from "../../sound/sounds.js";
import { lapShare } from "./selectors.js";
import { carName } from "./text/cars.js";

/** @import {GameEvent} from "../../table/contract.js" */
/** @import {Moment} from "../../table/moments.js" */
/** @import {View} from "./types.js" */

/** Early on the lead changes with almost every card, so it is news only after this many bets. */
const BETS_BEFORE_LEAD_MATTERS = 2;
/** A finish is close if the next car is within this share of the lap from the line. */
const CLOSE_FINISH = 0.04;

/** @type {Record<string, import("../../sound/sounds.js").SoundName>} by the type of an event */
const SOUNDS = {
  bid: "bid",
  sold: "gavel",
  unsold: "gavel",
  start: "flag",
  card: "card",
  bets_placed: "chip",
  trades_made: "till",
  finish: "flag",
};

/** @param {GameEvent} event */
export function playSoundOf({ type }) {
  if (SOUNDS[type]) playSound(SOUNDS[type]);
}

/**
 * The moment that an event makes, if any.
 * @param {GameEvent} event
 * @param {View} before the view before the move that the event is part of
 * @param {View} after
 * @param {any} track
 * @returns {Moment | null}
 */
export function momentOf({ type, car, place, path }, before, after, track) {
  const args = { car: carName(car) };
  if (type === "force_off") return ["spin", gettext("{car} is forced off!", args)];
  if (type === "finish" && place === 1) {
    const close = 1 - lapShare(track, after.cars[after.order[1]].space) <= CLOSE_FINISH;
    return close
      ? ["photo-finish", gettext("{car} wins by a nose!", args)]
      : ["last-lap", gettext("{car} wins the race!", args)];
  }
  const takesLead = car === after.order[0] && car !== before.order[0];
  const arrives = type === "move" && path.length > 0 && path.at(-1) === after.cars[car].space;
  if (takesLead && arrives && before.bets_placed >= BETS_BEFORE_LEAD_MATTERS) {
    return ["lead", gettext("{car} takes the lead!", args)];
  }
  return null;
}
