/** The log's lines for each event, and the board in words for screen readers. */

import { formatList, gettext, joinWithCommas, ngettext } from "../../../lib/i18n.js";
import { CHIP_OBJECTS, COLOUR_NAMES, chipList } from "./chips.js";
import { finishLabel, formatGain, lapLabel, scoreSum } from "./scores.js";

/** @import { LogLine } from "../../../table/contract.js" */
/** @import { Colour, Game, Move } from "../types.js" */

/** @type {Record<string, (event: any, names: string[]) => LogLine[]>} */
const LINES = {
  lap_start: ({ lap }) => [{ text: gettext("Lap {lap}", { lap }), heading: true }],

  reveal({ turn, cards, boosted }, names) {
    const plays = names.flatMap((name, seat) => {
      const args = { name, card: cards[seat] };
      if (!args.card) return [];
      return boosted.includes(seat)
        ? gettext("{name} plays {card} (boost)", args)
        : gettext("{name} plays {card}", args);
    });
    return [
      {
        text: gettext("Turn {turn}: {plays}.", {
          turn,
          plays: joinWithCommas(plays),
        }),
      },
    ];
  },

  move: ({ moves }, names) =>
    moves.map((/** @type {Move} */ move) => ({
      seat: move.seat,
      text: describeMove(names[move.seat], move),
    })),

  home: ({ seat, turn }, names) => [
    { seat, text: gettext("{name} is home on turn {turn}.", { name: names[seat], turn }) },
  ],

  pivot: ({ seats }, names) => [
    {
      text: ngettext(
        "{names} reached the far end. Hands refill, and everybody may now go either way.",
        "{names} reached the far end. Hands refill, and everybody may now go either way.",
        seats.length,
        { names: formatList(names.filter((_, seat) => seats.includes(seat))) },
      ),
    },
  ],

  take({ seat, colour }, names) {
    const args = { name: names[seat], chip_object: CHIP_OBJECTS[/** @type {Colour} */ (colour)] };
    return [{ seat, text: gettext("{name} takes {chip_object}.", args) }];
  },

  pass: ({ seat }, names) => [
    { seat, text: gettext("{name} takes no gift.", { name: names[seat] }) },
  ],

  lap_end: ({ lap, scores }, names) => [
    { text: gettext("Lap {lap} scores", { lap }), heading: true },
    ...names.map((name, seat) => {
      const score = scores[seat];
      const args = { name, total: score.total, finish: finishLabel(score), sum: scoreSum(score) };
      return { seat, text: gettext("{name} ({finish}) scores {total}: {sum}.", args) };
    }),
  ],

  whites: ({ whites }, names) =>
    names.map((name, seat) => ({ seat, text: describeWhites(name, whites[seat]) })),
};

/** @type {Game["describe"]} */
export const describe = (event, names) => LINES[event.type]?.(event, names) ?? [];

/** @type {(name: string, move: Move) => string} */
function describeMove(name, { card, from, to }) {
  const distance = Math.abs(to - from);
  const args = { name, distance, card, space: to };
  let move = gettext("{name} moves back {distance} to the start.", args);
  if (to > from) move = gettext("{name} moves {distance} to space {space}.", args);
  else if (to) move = gettext("{name} moves back {distance} to space {space}.", args);
  if (distance > card) return `${move} ${gettext("The {card} was boosted.", args)}`;
  return distance < card ? `${move} ${gettext("The {card} has to stop there.", args)}` : move;
}

/** @type {(name: string, whites: {held: number, bonus: number}) => string} */
function describeWhites(name, { held, bonus }) {
  const args = { name, bonus: formatGain(bonus) };
  if (bonus > 0)
    return ngettext(
      "{name} has {count} white gift, the most: {bonus}.",
      "{name} has {count} white gifts, the most: {bonus}.",
      held,
      args,
    );
  if (bonus < 0)
    return ngettext(
      "{name} has {count} white gift, the fewest: {bonus}.",
      "{name} has {count} white gifts, the fewest: {bonus}.",
      held,
      args,
    );
  return ngettext(
    "{name} has {count} white gift, no change.",
    "{name} has {count} white gifts, no change.",
    held,
    args,
  );
}

/** @type {Game["positions"]} */
export function positions(view, names) {
  const shoppers = view.seats.map(({ home_turn, space, chips }, seat) => {
    const args = { name: names[seat], space, chips: chipList(chips) };
    if (home_turn) return gettext("{name} is home with {chips}.", args);
    return space
      ? gettext("{name} is on space {space} with {chips}.", args)
      : gettext("{name} is at the start with {chips}.", args);
  });
  const stacks = view.stacks.map((stack, space) => {
    const chips = joinWithCommas(stack.map((colour) => COLOUR_NAMES[colour]));
    return chips
      ? gettext("Space {space}: {chips}.", { space, chips })
      : gettext("Space {space}: empty.", { space });
  });
  const turn = gettext("Turn {turn}", { turn: view.turn });
  return [`${lapLabel(view.lap, view.laps)}. ${turn}.`, ...shoppers, ...stacks.slice(1)].join(" ");
}
