/** The headline, the log's lines, and the short words that pop up over a car. */

import { formatList, formatOrdinal, gettext, ngettext, pgettext } from "../../../lib/i18n.js";
import { SKIES } from "../weather/words.js";
import { cardList, cardName, sentences } from "./terms.js";

/** @import {Game} from "../types.js" */

const HEADINGS = ["round", "market", "end"];
const NAMES_THAT_FIT = 44;

/** @type {Game["headline"]} */
export function headline({ view, prompt }, names) {
  const awaited = view.waiting.map((seat) => names[seat]);
  if (view.phase === "over") return gettext("The race is over");
  if (view.phase === "plan")
    return prompt ? gettext("Choose a gear and cards") : waitingForPlans(awaited);
  if (view.phase === "draft")
    return prompt
      ? gettext("Pick an upgrade")
      : gettext("{name} is picking an upgrade", { name: awaited[0] });
  if (!prompt) return gettext("{name} is driving", { name: awaited[0] });
  if (view.phase === "speed") return gettext("Choose your speed");
  if (
    prompt.previews.every(
      ({ to, spin, spin_chance }) => to === undefined || spin || spin_chance === 1,
    )
  )
    return gettext("You are too fast for the corner, and spin");
  const plain = prompt.actions.every(
    ({ type, adrenaline, cool, slipstream }) =>
      ["react", "end_turn", "discard"].includes(type) && !(adrenaline || cool || slipstream),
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

/** The arguments of a line about added speed. @type {(event: any, name: string) => Record<string, any>} */
const sumOf = ({ card, speed, gain }, name) => ({
  name,
  card: cardName(card),
  before: speed - gain,
  gain,
  speed,
});

/** What a corner asked for beyond the excess speed. @param {any} event */
const overheating = ({ speed, limit, cost }) =>
  cost > speed - limit &&
  gettext("This corner overheats, which adds {count}.", { count: cost - speed + limit });

/** @type {Record<string, (event: any, name: string, names: string[]) => string>} */
const LINES = {
  grid: ({ order }, _, names) => gettext("{name} starts on pole.", { name: names[order[0]] }),
  round: ({ round }) => gettext("Round {round}", { round }),
  reveal(event, name) {
    const { cards, speeds = [], unpaid = [], spent } = event;
    const draws = [...event.draws];
    const laid = cards.map((/** @type {string} */ card) =>
      card === "stress"
        ? gettext("Stress (draws {cards})", { cards: drawn(draws.shift()) })
        : cardName(card),
    );
    const terms = [
      ...laid,
      ...draws.map((turned) => gettext("a draw ({cards})", { cards: drawn(turned) })),
    ];
    const speed = speeds.length
      ? formatList(speeds.map(String), { type: "disjunction" })
      : event.speed;
    const args = { name, cards: terms.join(" + "), speed };
    const played = terms.length
      ? gettext("{name} plays {cards}: speed {speed}.", args)
      : gettext("{name} plays no card: speed {speed}.", args);
    return sentences(
      played,
      spent && gettext("The cards cost {count} Turbo.", { count: spent }),
      unpaid.length &&
        gettext("There is no Turbo for {cards}, so a draw takes its place.", {
          cards: cardList(unpaid),
        }),
      !speeds.length && blocked(event, event.speed),
    );
  },
  speed: (event, name) =>
    sentences(
      gettext("{name} chooses speed {speed}.", { name, speed: event.speed }),
      blocked(event, event.speed),
    ),
  direct: (event, name) =>
    sentences(
      gettext(
        "{name} plays {card} from the hand: speed {before} + {gain} = {speed}.",
        sumOf(event, name),
      ),
      event.spent && gettext("It costs {count} Turbo.", { count: event.spent }),
      blocked(event, event.gain),
    ),
  surge: (event, name) =>
    sentences(
      gettext(
        "{name} surges with {card}, 1 for each draw: speed {before} + {gain} = {speed}.",
        sumOf(event, name),
      ),
      blocked(event, event.gain),
    ),
  calm: ({ count }, name) =>
    gettext("{name} calms down, and discards {count} Stress.", { name, count }),
  scrap: ({ count }, name) =>
    ngettext(
      "{name} scraps {count} card off the deck.",
      "{name} scraps {count} cards off the deck.",
      count,
      { name },
    ),
  salvage: (_, name) =>
    gettext("{name} salvages a discarded card, and shuffles the deck.", { name }),
  refresh: ({ cards }, name) =>
    gettext("{name} puts {cards} back on top of the deck.", { name, cards: cardList(cards) }),
  weather: ({ kind }) => gettext("Today’s weather: {sky}.", { sky: SKIES[kind].name }),
  market: ({ round }) => gettext("Garage, pick {round}", { round }),
  pick: ({ card }, name) => gettext("{name} takes {cards}.", { name, cards: cardName(card) }),
  upgrades: ({ cards }, name) =>
    gettext("{name} is dealt {cards}.", { name, cards: cardList(cards) }),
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
    const args = { ...sumOf(event, name), cards: drawn(event.draw) };
    return sentences(
      event.spent === 0
        ? gettext(
            "{name} accelerates for free and draws {cards}: speed {before} + {gain} = {speed}.",
            args,
          )
        : gettext(
            "{name} spends 1 Turbo and draws {cards}: speed {before} + {gain} = {speed}.",
            args,
          ),
      blocked(event, event.gain),
    );
  },
  slipstream: ({ from, to }, name) =>
    ngettext("{name} slipstreams {count} space.", "{name} slipstreams {count} spaces.", to - from, {
      name,
    }),
  corner: (event, name) =>
    sentences(
      gettext("{name} corners at speed {speed}, limit {limit}: {cost} Turbo spent.", {
        ...event,
        name,
      }),
      overheating(event),
    ),
  spin: (event, name) =>
    sentences(
      gettext(
        "{name} spins! Speed {speed}, limit {limit}: {cost} Turbo needed, {spent} to spend. Now in 1st gear, with {stress} more Stress.",
        { ...event, name },
      ),
      overheating(event),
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
  surge: ({ gain }) => gettext("Surge +{gain}", { gain }),
  direct: ({ gain }) => gettext("Direct +{gain}", { gain }),
  cool: ({ count }) => gettext("Cools {count}", { count }),
  corner: ({ cost }) => gettext("−{cost} Turbo", { cost }),
  spin: () => gettext("Spins out!"),
  stall: () => gettext("Stalls"),
};
