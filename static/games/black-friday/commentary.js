/** The game in words: the headline, the log and the board's text alternative. */

import { words } from "./words.js";

/** @import { GameEvent, LogLine } from "../../table/contract.js" */
/** @import { Move, Scene, View } from "./types.js" */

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
  const who = others.join("").length > NAMES_THAT_FIT ? [say.several(others.length)] : others;
  if (prompt) return [say.yours[view.phase], ...(who.length ? [say.also(who)] : [])].join(". ");
  const waiting = say.waiting(who, say.theirs[view.phase]);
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
