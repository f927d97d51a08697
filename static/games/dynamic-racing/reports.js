/** The race in words and figures: for the headline, the log, the television, the chart and the end. */

import { ordinal } from "../../lib/words.js";
import { carPiece, chartLine } from "../../road/markers.js";
import { LIVERIES } from "./art.js";
import { words } from "./words.js";

/** @import {View} from "./types.js" */
/** @typedef {import("../../table/contract.js").GameModule<View>} Game */

const HEADINGS = ["round", "end"];

/** @type {Game["headline"]} */
export function headline({ view, prompt }, names) {
  const say = words.headline;
  const awaited = view.waiting.map((seat) => names[seat]);
  if (view.phase === "over") return say.over;
  if (view.phase === "plan") return prompt ? say.plan : say.choosing(awaited);
  if (!prompt) return say.driving(awaited[0]);
  const plain = prompt.actions.every(
    ({ type, adrenaline, cool, slipstream }) =>
      type === "react" && !(adrenaline || cool || slipstream),
  );
  return plain ? say.end : say.react;
}

/** @type {Game["describe"]} */
export function describe(event, names) {
  const { type, seat } = event;
  if (type === "shift") {
    return names.flatMap((name, seat) => {
      const cost = event.costs[seat];
      return cost ? [{ text: words.bigShift(name, event.gears[seat], cost), seat }] : [];
    });
  }
  const text = words.log[type]?.(event, names[seat], names);
  return text ? [{ text, seat, heading: HEADINGS.includes(type) }] : [];
}

/** @type {(view: View, seat: number) => string[]} */
function whereabouts({ cars, laps, finish }, seat) {
  const { lap, gear, position, finish_round: home } = cars[seat];
  const { finished, lapOf, toGo } = words.panel;
  return home ? [finished] : [lapOf(lap, laps), words.gear(gear), toGo(finish - position)];
}

/** @type {Game["positions"]} */
export const positions = (view, names) =>
  view.standings
    .map(
      (seat, index) =>
        `${ordinal(index + 1)}: ${[names[seat], ...whereabouts(view, seat)].join(", ")}.`,
    )
    .join(" ");

/** @type {Game["piece"]} */
export const piece = (_, seat) => carPiece(LIVERIES[seat]);

/** @type {Game["standings"]} */
export const standings = (view, names) =>
  view.standings.map((seat, index) => {
    const [where, gear] = whereabouts(view, seat);
    const chosen = view.phase === "plan" && gear && !view.waiting.includes(seat);
    return {
      piece: piece(view, seat),
      label: names[seat],
      value: ordinal(index + 1),
      detail: [where, gear, chosen && words.panel.ready].filter(Boolean).join(" · "),
    };
  });

/** @type {Game["progress"]} */
export const progress = (view, names) => ({
  title: words.chart.title,
  timeLabel: words.chart.time,
  time: view.round,
  lowIsGood: true,
  series: names.map((label, seat) => ({
    label,
    ...chartLine(LIVERIES[seat]),
    value: view.standings.indexOf(seat) + 1,
  })),
});

/** What places a car among those of its round. @type {(view: View, seat: number) => [string, string | number]} */
function tieBreak({ cars, finish, standings, options }, seat) {
  const { finish_round: round, position } = cars[seat];
  const say = words.account;
  if (!round) return [say.short, finish - position];
  if (options.rules === "engine") return [say.past, position - finish + 1];
  const together = standings.filter((each) => cars[each].finish_round === round);
  return [say.crossed, say.inRound(together.indexOf(seat) + 1, round)];
}

/** @type {Game["account"]} */
export function account(view, seat) {
  const { cars, grid } = view;
  const { finish_round: round, spins, turbo_lost: lost, stress } = cars[seat];
  const say = words.account;
  const lines = [
    [say.start, ordinal(grid.indexOf(seat) + 1)],
    tieBreak(view, seat),
    [say.spins, spins],
    [say.lost, lost],
    [say.stress, stress],
  ];
  return {
    score: round ? words.panel.round(round) : say.racing,
    lines: lines.map(([label, value]) => ({ label, value: `${value}` })),
  };
}
