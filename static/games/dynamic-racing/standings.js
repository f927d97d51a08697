/** Who is ahead: a seat's piece, the television's standings, the chart and the final accounts. */

import { colourOf } from "../../lib/colours.js";
import { h } from "../../lib/dom.js";
import { formatOrdinal, gettext, joinWithCommas, ngettext, pgettext } from "../../lib/i18n.js";
import { carPiece, chartLine } from "../../road/markers.js";
import { carFacts, driverStatus, fittedUpgrades, pileFacts } from "./panel/facts.js";
import { gearName } from "./text/terms.js";

/** @import {Game, View} from "./types.js" */

/** @type {(view: View, seat: number) => string[]} */
export function whereabouts({ cars, laps, finish }, seat) {
  const { lap, gear, position, finish_round: home } = cars[seat];
  if (home) return [gettext("Finished")];
  const toGo = ngettext("{count} space to go", "{count} spaces to go", finish - position);
  return [gettext("Lap {lap}/{laps}", { lap, laps }), gearName(gear), toGo];
}

/** @type {Game["positions"]} */
export const positions = (view, names) =>
  view.standings
    .map(
      (seat, index) =>
        `${formatOrdinal(index + 1)}: ${joinWithCommas([names[seat], ...whereabouts(view, seat)])}.`,
    )
    .join(" ");

/** @type {Game["piece"]} */
export const piece = (_, seat) => carPiece(colourOf(seat));

/** @type {Game["standings"]} */
export const standings = (view, names) =>
  view.standings.map((seat, index) => ({
    id: seat,
    seat,
    piece: piece(view, seat),
    label: names[seat],
    value: formatOrdinal(index + 1),
    detail: h("span", { class: "dr-tv-facts" }, [
      !view.draft && carFacts(view, seat),
      !view.draft && !view.cars[seat].finish_round && pileFacts(view, seat),
      fittedUpgrades(view, seat),
      driverStatus(view, seat),
    ]),
  }));

/** @type {Game["progress"]} */
export const progress = (view, names) => ({
  title: gettext("Places"),
  timeLabel: gettext("Round"),
  time: view.round,
  lowIsGood: true,
  series: names.map((label, seat) => ({
    label,
    ...chartLine(colourOf(seat)),
    value: view.standings.indexOf(seat) + 1,
  })),
});

/** What places a car among those of its round. @type {(view: View, seat: number) => [string, string | number]} */
function tieBreak({ cars, finish, standings, options }, seat) {
  const { finish_round: round, position } = cars[seat];
  if (!round) return [gettext("Spaces still to go"), finish - position];
  if (options.rules === "engine") return [gettext("Spaces past the line"), position - finish + 1];
  const together = standings.filter((each) => cars[each].finish_round === round);
  return [
    gettext("Crossed the line in round {round}", { round }),
    together.length > 1
      ? // Translators: the order among the cars that crossed the line in the same round.
        gettext("car {number} of {count}", {
          number: together.indexOf(seat) + 1,
          count: together.length,
        })
      : gettext("alone"),
  ];
}

/** @type {Game["account"]} */
export function account(view, seat) {
  const { cars, grid } = view;
  const { finish_round: round, spins, turbo_lost: lost, stress } = cars[seat];
  const lines = [
    [gettext("Started"), formatOrdinal(grid.indexOf(seat) + 1)],
    tieBreak(view, seat),
    [gettext("Spins"), spins],
    [gettext("Turbo lost in spins"), lost],
    [gettext("Stress cards at the end"), stress],
  ];
  return {
    score: round
      ? pgettext("narrow, on the podium", "Round {round}", { round })
      : gettext("On track"),
    lines: lines.map(([label, value]) => ({ label, value: `${value}` })),
  };
}
