/** Black Friday, as the table loads it. */

import { seatColour } from "../../lib/names.js";
import { BlackFridayBoard } from "./board.js";
import { hasSealed } from "./decision.js";
import { meepleIcon } from "./meeples.js";
import { words } from "./words.js";

/** @typedef {import("../../table/contract.js").GameModule<import("./types.js").View>} Game */

export { describe, headline, positions } from "./commentary.js";

export const sheets = ["aisle", "panel", "controls", "scores", "overlay"];

/** @type {Game["createBoard"]} */
export const createBoard = (host) => new BlackFridayBoard(host);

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
