/** The few events that deserve a moment of their own, and what is said of each. */

import { formatList, gettext, ngettext } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";

/** @import { GameEvent } from "../../table/contract.js" */
/** @import { Moment } from "../../table/moments.js" */
/** @import { Colour, LapScore, Scene, View } from "./types.js" */

/**
 * @param {GameEvent} event
 * @param {Scene} scene as it was before the event
 * @returns {Moment | undefined}
 */
export function momentOf(event, { view, seat, players }) {
  const names = players.map((player) => isolate(player.name));
  switch (event.type) {
    case "pivot":
      return ["spin", gettext("About turn! Hands refill. Race back to the start.")];
    case "take":
      if (event.seat !== seat || !completesSet(view.seats[event.seat].chips, event.colour)) return;
      return ["gift", gettext("A full set! That is {set} points.", { set: view.guide.set })];
    case "lap_end":
      // The finale rings up the last lap, and nothing may give its winner away.
      return event.lap < view.laps ? lapMoment(event.scores, view, names) : undefined;
    case "lap_start":
      return event.lap === view.laps ? ["last-lap", gettext("Last lap!")] : undefined;
  }
}

/** @type {(chips: View["seats"][number]["chips"], taken: Colour) => boolean} */
const completesSet = (chips, taken) =>
  Object.entries(chips).every(([colour, count]) => colour === taken || count > chips[taken]);

/**
 * One moment for a lap: a photo finish, or else a new leader, or else a triple.
 * @type {(scores: LapScore[], view: View, names: string[]) => Moment | undefined}
 */
function lapMoment(scores, { seats, guide }, names) {
  const first = scores.findIndex((score) => score.place === 1);
  const { tied, by_last_card, multiplier, total } = scores[first];
  const name = names[first];
  if (by_last_card && !tied)
    return ["photo-finish", gettext("Photo finish! {name} wins it with a lower card.", { name })];
  if (tied) {
    const level = formatList(names.filter((_, seat) => scores[seat].place === 1));
    return ["photo-finish", gettext("Photo finish! {names} are level.", { names: level })];
  }
  const before = leaderOf(seats.map(({ score }) => score));
  const after = leaderOf(seats.map(({ score }, seat) => score + scores[seat].total));
  if (before !== null && after !== null && after !== before)
    return ["lead", gettext("{name} takes the lead!", { name: names[after] })];
  if (multiplier !== guide.multipliers[0] || !total) return;
  return [
    "gift",
    ngettext(
      "Triple! {name} scores {count} point.",
      "Triple! {name} scores {count} points.",
      total,
      {
        name,
      },
    ),
  ];
}

/**
 * The seat that is alone in front, if any.
 * @param {number[]} scores
 */
function leaderOf(scores) {
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null;
}
