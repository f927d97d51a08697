/** The game in words and figures: for the headline, the log, the television, the chart and the end. */

import { seatColour } from "../../lib/names.js";
import { hasSealed } from "./decision.js";
import { meepleIcon } from "./meeples.js";
import { words } from "./words.js";

/** @import { GameEvent, LogLine } from "../../table/contract.js" */
/** @import { Move, Scene, View } from "./types.js" */
/** @typedef {import("../../table/contract.js").GameModule<View>} Game */

const NAMES_THAT_FIT = 32;

/**
 * @param {Scene} scene
 * @param {string[]} names
 */
export function headline({ view, seat, prompt }, names) {
  const say = words.headline;
  if (view.phase === "over") return say.over;
  const asked = prompt ? view.waiting.filter((other) => other !== seat) : view.waiting;
  const others = asked.map((other) => names[other]);
  // The panel marks each of them too, so names that would not fit on a phone can be left out.
  const fits = others.join("").length <= NAMES_THAT_FIT;
  const task = say.yours[view.phase];
  if (prompt) return fits && others.length ? `${task}. ${say.also(others)}` : task;
  const waiting = say.waiting(fits ? others : [say.several(others.length)], say.theirs[view.phase]);
  return seat !== null && view.seats[seat].home_turn ? `${say.home}. ${waiting}` : waiting;
}

/**
 * @param {GameEvent} event
 * @param {string[]} names
 * @returns {LogLine[]}
 */
export function describe(event, names) {
  const say = words.log;
  const { seat } = event;
  switch (event.type) {
    case "lap_start":
      return [{ text: words.lap(event.lap), heading: true }];
    case "reveal": {
      const cards = names.flatMap((name, seat) =>
        event.cards[seat] ? say.played(name, event.cards[seat], event.boosted.includes(seat)) : [],
      );
      return [{ text: say.reveal(event.turn, cards) }];
    }
    case "move":
      return event.moves.map((/** @type {Move} */ move) => ({
        seat: move.seat,
        text: say.move(names[move.seat], move),
      }));
    case "home":
      return [{ seat, text: say.home(names[seat], event.turn) }];
    case "pivot":
      return [{ text: say.pivot(names.filter((_, seat) => event.seats.includes(seat))) }];
    case "take":
      return [{ seat, text: say.take(names[seat], event.colour) }];
    case "pass":
      return [{ seat, text: say.pass(names[seat]) }];
    case "lap_end":
      return [
        { text: words.scores.lapScores(event.lap), heading: true },
        ...names.map((name, seat) => ({ seat, text: say.score(name, event.scores[seat]) })),
      ];
    case "whites":
      return names.map((name, seat) => {
        const { held, bonus } = event.whites[seat];
        return { seat, text: say.whites(name, held, bonus) };
      });
    default:
      return [];
  }
}

/**
 * @param {View} view
 * @param {string[]} names
 */
export function positions(view, names) {
  return [
    `${words.lapOf(view.lap, view.laps)}. ${words.turn(view.turn)}.`,
    ...view.seats.map((shopper, seat) => words.positions.shopper(names[seat], shopper)),
    ...view.stacks.map((stack, space) => words.positions.stack(space, stack)).slice(1),
  ].join(" ");
}

/** @type {Game["piece"]} */
export const piece = (_view, seat) => meepleIcon(seat);

/** @type {Game["standings"]} */
export function standings(view, names) {
  return view.seats
    .map((shopper, seat) => ({ ...shopper, seat }))
    .sort((a, b) => b.score - a.score || b.points - a.points)
    .map(({ seat, score, points, chips }) => ({
      piece: meepleIcon(seat),
      label: names[seat],
      value: `${score}`,
      detail: words.panel.standing(
        Object.values(chips).reduce((a, b) => a + b),
        points,
        hasSealed(view, seat),
      ),
    }));
}

/** @type {Game["progress"]} */
export function progress(view, names) {
  const over = view.phase === "over";
  return {
    title: words.scores.chart,
    timeLabel: words.scores.time,
    time: view.game_turn,
    lowIsGood: false,
    series: view.seats.map(({ score, points }, seat) => ({
      label: names[seat],
      mark: `${seat + 1}`,
      colour: seatColour(seat),
      value: over ? score : score + points,
    })),
  };
}

/** @type {Game["account"]} */
export function account(view, seat) {
  const laps = view.lap_scores.map((scores, index) => ({
    label: `${words.lap(index + 1)}: ${words.sum(scores[seat])}`,
    value: `${scores[seat].total}`,
  }));
  const { held, bonus } = view.whites?.[seat] ?? { held: 0, bonus: 0 };
  const whites = { label: `${words.scores.whites}: ${held}`, value: words.signed(bonus) };
  return { score: `${view.seats[seat].score}`, lines: [...laps, whites] };
}
