/** The headline, the log's lines, and the short words that pop up over a car. */

import { formatList, formatOrdinal, gettext, ngettext, pgettext } from "../../../lib/i18n.js";
import { cardList, sentences } from "./terms.js";

/** @import {Game} from "../types.js" */

const HEADINGS = ["round", "end"];
const NAMES_THAT_FIT = 44;

/** @type {Game["headline"]} */
export function headline({ view, prompt }, names) {
  const awaited = view.waiting.map((seat) => names[seat]);
  if (view.phase === "over") return gettext("The race is over");
  if (view.phase === "plan")
    return prompt ? gettext("Choose a gear and cards") : waitingForPlans(awaited);
  if (!prompt) return gettext("{name} is driving", { name: awaited[0] });
  if (prompt.previews.every(({ spin, spin_chance }) => spin || spin_chance === 1))
    return gettext("You are too fast for the corner, and spin");
  const plain = prompt.actions.every(
    ({ type, adrenaline, cool, slipstream }) =>
      type === "react" && !(adrenaline || cool || slipstream),
  );
  return plain ? gettext("Discard, or just end your turn") : gettext("Add to your move, or end it");
}

/** @param {string[]} names */
const waitingForPlans = (names) =>
  names.join().length > NAMES_THAT_FIT
    ? ngettext(
        "Waiting for {name} and {count} other",
        "Waiting for {name} and {count} others",
        names.length - 1,
        { name: names[0] },
      )
    : ngettext("Waiting for {names} to choose", "Waiting for {names} to choose", names.length, {
        names: formatList(names),
      });

/** @type {(event: any, spaces: number) => string | false} */
const blocked = ({ from, to }, spaces) =>
  to - from < spaces &&
  gettext("The road is full, so the car moves {spaces}.", { spaces: to - from });

/** @param {string[]} turned */
const drawn = (turned) => (turned.length ? cardList(turned) : pgettext("cards drawn", "nothing"));

/** @type {Record<string, (event: any, name: string, names: string[]) => string>} */
const LINES = {
  grid: ({ order }, _, names) => gettext("{name} starts on pole.", { name: names[order[0]] }),
  round: ({ round }) => gettext("Round {round}", { round }),
  reveal(event, name) {
    const draws = [...event.draws];
    const terms = event.cards.map((/** @type {string} */ card) =>
      card === "stress" ? gettext("Stress (draws {cards})", { cards: drawn(draws.shift()) }) : card,
    );
    const args = { name, cards: terms.join(" + "), speed: event.speed };
    const played = terms.length
      ? gettext("{name} plays {cards}: speed {speed}.", args)
      : gettext("{name} plays no card: speed {speed}.", args);
    return sentences(played, blocked(event, event.speed));
  },
  stall: (_, name) =>
    gettext("{name} has too few cards to play, stalls and drops to 1st gear.", { name }),
  adrenaline: (event, name) =>
    sentences(
      gettext("{name} takes +1 from adrenaline: speed {speed}.", { name, speed: event.speed }),
      blocked(event, 1),
    ),
  cool: ({ count, adrenaline }, name) =>
    adrenaline
      ? gettext("{name} cools {count} Turbo, 1 by adrenaline.", { name, count })
      : gettext("{name} cools {count} Turbo.", { name, count }),
  accelerate(event, name) {
    const { speed, gain } = event;
    const args = { name, cards: drawn(event.draw), before: speed - gain, gain, speed };
    return sentences(
      gettext("{name} spends 1 Turbo and draws {cards}: speed {before} + {gain} = {speed}.", args),
      blocked(event, gain),
    );
  },
  slipstream: ({ from, to }, name) =>
    ngettext("{name} slipstreams {count} space.", "{name} slipstreams {count} spaces.", to - from, {
      name,
    }),
  corner: (event, name) =>
    gettext("{name} corners at speed {speed}, limit {limit}: {cost} Turbo spent.", {
      ...event,
      name,
    }),
  spin: (event, name) =>
    gettext(
      "{name} spins! Speed {speed}, limit {limit}: {cost} Turbo needed, {spent} to spend. Now in 1st gear, with {stress} more Stress.",
      { ...event, name },
    ),
  shuffle: (_, name) => gettext("{name} shuffles the discard pile into a new deck.", { name }),
  draw({ cards, discarded }, name) {
    const args = { name, cards: cardList(cards), discarded: cardList(discarded) };
    if (!discarded.length) return cards.length ? gettext("{name} draws {cards}.", args) : "";
    return cards.length
      ? gettext("{name} discards {discarded}, and draws {cards}.", args)
      : gettext("{name} discards {discarded}.", args);
  },
  finish: ({ place }, name) =>
    gettext("{name} finishes {place}.", { name, place: formatOrdinal(place) }),
  end: ({ reason }) =>
    reason === "flag" ? gettext("Chequered flag") : gettext("Out of rounds: track order decides"),
};

/** @type {Game["describe"]} */
export function describe(event, names) {
  const { type, seat } = event;
  if (type === "shift") {
    return names.flatMap((name, seat) => {
      const args = { name, gear: event.gears[seat], cost: event.costs[seat] };
      return args.cost
        ? [{ text: gettext("{name} shifts two, to gear {gear}: {cost} Turbo spent.", args), seat }]
        : [];
    });
  }
  const text = LINES[type]?.(event, names[seat], names);
  return text ? [{ text, seat, heading: HEADINGS.includes(type) }] : [];
}

/** @type {Record<string, (event: any) => string>} by the type of event */
export const CALLOUTS = {
  adrenaline: () => gettext("Adrenaline +1"),
  slipstream: () => gettext("Slipstream"),
  cool: ({ count }) => gettext("Cools {count}", { count }),
  corner: ({ cost }) => gettext("−{cost} Turbo", { cost }),
  spin: () => gettext("Spins out!"),
  stall: () => gettext("Stalls"),
};
