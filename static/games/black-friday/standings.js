/** Who is ahead: a seat's piece, the television's standings, the chart and the final accounts. */

import { colourOf } from "../../lib/colours.js";
import { gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { seatColour } from "../../lib/names.js";
import { hasSealed } from "./controls/decision.js";
import { meepleIcon } from "./pieces/meeples.js";
import { formatGain, scoreSum } from "./text/scores.js";

/** @import { Game } from "./types.js" */

/** @type {Game["piece"]} */
export const piece = (_view, seat) => meepleIcon(seat);

/** @type {Game["standings"]} */
export function standings(view, names) {
  return view.seats
    .map((shopper, seat) => ({ ...shopper, seat }))
    .sort((a, b) => b.score - a.score || b.points - a.points)
    .map(({ seat, score, points, chips }) => ({
      id: seat,
      seat,
      piece: meepleIcon(seat),
      label: names[seat],
      value: `${score}`,
      detail: [
        ngettext(
          "{count} gift",
          "{count} gifts",
          Object.values(chips).reduce((a, b) => a + b),
        ),
        ngettext("{count} point this lap", "{count} points this lap", points),
        ...(hasSealed(view, seat) ? [pgettext("has chosen", "ready")] : []),
      ].join(" · "),
    }));
}

/** @type {Game["progress"]} */
export function progress(view, names) {
  const over = view.phase === "over";
  return {
    title: gettext("Points"),
    timeLabel: gettext("Turn"),
    time: view.game_turn,
    lowIsGood: false,
    series: view.seats.map(({ score, points }, seat) => ({
      label: names[seat],
      shape: colourOf(seat),
      colour: seatColour(seat),
      value: over ? score : score + points,
    })),
  };
}

/** @type {Game["account"]} */
export function account(view, seat) {
  const laps = view.lap_scores.map((scores, index) => ({
    label: gettext("{label}: {value}", {
      label: gettext("Lap {lap}", { lap: index + 1 }),
      value: scoreSum(scores[seat]),
    }),
    value: `${scores[seat].total}`,
  }));
  const { held, bonus } = view.whites?.[seat] ?? { held: 0, bonus: 0 };
  const whites = { label: gettext("White gifts: {held}", { held }), value: formatGain(bonus) };
  return { score: `${view.seats[seat].score}`, lines: [...laps, whites] };
}
