import { counted, listOf, ordinal } from "../../lib/words.js";

/** @import {Action, Corner, Range} from "./types.js" */
/** @typedef {{distance: number, limit: number} | null} NextCorner */

/** @type {(range: Range) => string} */
const range = ([low, high]) => (low === high ? `${low}` : `${low}–${high}`);
/** A dash would let a line break in mid-range. @type {(range: Range) => string} */
const spread = (ends) => range(ends).replace("–", " to ");
/** Only a certainty is 100%, and no risk is rounded away. @type {(chance: number) => string} */
const percent = (chance) => `${Math.min(Math.max(Math.round(chance * 100), 1), 99)}%`;
/** @type {(chance: number) => string} */
const spin = (chance) => (chance === 1 ? "Certain spin" : `${percent(chance)} spin`);
/** @type {(card: string) => string} */
const card = (name) => ({ stress: "Stress", turbo: "Turbo" })[name] ?? name;
/** @type {(cards: string[]) => string} */
const cards = (all) => listOf(all.map(card));
/** @type {(cards: string[]) => string} */
const sum = (all) => all.map(card).join(" + ");
/** @type {(gear: number) => string} */
const gear = (number) => `${ordinal(number)} gear`;
/** @type {(count: number) => string} */
const spaces = (count) => counted(count, "space");
/** @type {(...parts: unknown[]) => string} */
const sentences = (...parts) => parts.filter(Boolean).join(" ");
/** @type {(...parts: unknown[]) => string} */
function clauses(...parts) {
  const text = parts.filter(Boolean).join(", ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {Corner[]} corners */
function tolls(corners) {
  if (!corners.length) return "no corner to cross";
  const [low, high] = [0, 1].map((end) => corners.reduce((sum, { cost }) => sum + cost[end], 0));
  const limits = listOf(corners.map(({ limit }) => `${limit}`));
  const [subject, cost, are] = corners[1] ? ["limits", "cost", "are"] : ["limit", "costs", "is"];
  return `${subject} ${limits} ${high ? `${cost} ${spread([low, high])} Turbo` : `${are} free`}`;
}

/** @type {(preview: any) => string} */
const odds = ({ corners, cost, turbo, spin_chance: chance }) =>
  sentences(
    `${tolls(corners)}${cost[1] ? `; you can pay ${spread(turbo)}` : ""}.`,
    chance > 0 && (chance === 1 ? "You will spin." : `Chance of a spin: ${percent(chance)}.`),
  );

/** @type {(corner: NextCorner) => string} */
const nextCorner = (corner) =>
  corner
    ? `Next corner: limit ${corner.limit}, in ${spaces(corner.distance)}.`
    : "No corner is left.";

/** @type {(turned: string[]) => string} */
const drawn = (turned) => turned.map(card).join(", then ") || "nothing";

/** @type {(event: any, speed: number) => string | false} */
const blocked = ({ from, to }, speed) =>
  to - from < speed && `The road is full, so the car moves ${to - from}.`;

export const words = {
  spin,
  gear,
  card,
  nextCorner,
  free: "Free",
  you: "You",
  /** @type {(speed: number) => string} */
  speed: (speed) => `Speed ${speed}`,
  /** @type {(cost: Range) => string} */
  toll: (cost) => (cost[1] ? `${range(cost)} Turbo` : "Free"),
  /** @type {(distance: Range) => string} */
  further: (distance) => `+${range(distance)}`,
  /** @type {(preview: any, besides: number) => string} */
  price: ({ cost: [low, high], spin_chance: chance }, besides) =>
    chance === 1
      ? spin(1)
      : clauses(
          high + besides
            ? `spend ${range([low + besides, high + besides])} Turbo`
            : "no Turbo needed",
          chance > 0 && spin(chance),
        ),

  plan: {
    turboStays: "Turbo is not played. It pays for corners, big shifts and accelerating.",
    stall: "Stall",
    stalled: "Stay put, and drop to 1st gear",
    whyStall: "Turbo has clogged your hand: it cannot fill any gear within a free shift.",
    /** @type {(missing: number, more: boolean) => string} */
    pick: (missing, more) => `Pick ${counted(missing, more ? "more card" : "card")}`,
    /** @type {(number: number, needed: number) => string} */
    pickFor: (number, needed) => `${gear(number)} plays ${counted(needed, "card")}`,
    /** @type {(speed: Range, corner: NextCorner) => string} */
    reach: (speed, corner) => `Your cards can make speed ${spread(speed)}. ${nextCorner(corner)}`,
    /** @type {(speed: Range, number: number) => string} */
    drive: (speed, number) => `Drive ${range(speed)} in ${gear(number)}`,
    /** @type {(preview: any, home: boolean) => string} */
    outlook: (preview, home) =>
      sentences(
        `If the road is clear: ${odds(preview)}`,
        home && !preview.spin_chance && "You reach the flag.",
      ),
    /** @type {(preview: any) => string} */
    warning: ({ cost, turbo }) =>
      `If the road is clear, you will spin: the corners ask for ${spread(cost)} Turbo, and you can pay only ${spread(turbo)}.`,
  },

  react: {
    extras: { adrenaline: "Adrenaline", accelerate: "Accelerate", slipstream: "Slipstream" },
    /** @type {Record<string, string>} */
    locked: {
      stress: "Stress cannot be discarded. Play it to get it out of your hand.",
      turbo: "Turbo cannot be discarded. Cool it in a low gear.",
    },
    discardLater: "You can discard after accelerating.",
    noDiscard: "You are finishing, so there is no need to discard.",
    coolLess: "To hold less Turbo, cool less.",
    turboNeeded: "The corner takes this Turbo.",
    warning: "This makes you spin out, and you can still avoid it.",
    /** @type {(count: number, most: number) => string} */
    cool: (count, most) => (count < most ? `Cool ${count} of ${most}` : `Cool ${count}`),
    /** @type {(count: number, most: number) => string[]} */
    cooling: (count, most) => (most ? [`+${count} Turbo`, "free"] : ["instead of", "+1 speed"]),
    /** @type {(cost: Range, chance: number) => string[]} */
    gamble: (cost, chance) => [
      "draw a card",
      chance === 1 ? "you spin" : chance ? spin(chance) : `for ${range(cost)} Turbo`,
    ],
    faster: ["+1 speed"],
    /** @type {(gained: number, cost: number, spins: boolean, warmer: boolean) => string[]} */
    gain: (gained, cost, spins, warmer) => [
      `+${spaces(gained)}`,
      spins ? "you spin" : cost > 0 ? `for ${cost} Turbo` : warmer ? "cool 1 less" : "free",
    ],
    /** @type {(speed: Range) => string} */
    accelerate: (speed) => `Accelerate to ${range(speed)}`,
    /** @type {(preview: any) => string} */
    accelerating: (preview) => `1 Turbo draws a card: ${odds(preview)}`,
    /** @type {(action: Action, preview: any) => string} */
    title({ adrenaline, slipstream }, { spin: spins, finishes, cost }) {
      if (spins) return "Spin out";
      if (finishes) return "Cross the line";
      const deed = slipstream ? "slipstream" : adrenaline ? "take +1" : "end turn";
      return clauses(deed, cost && `spend ${cost} Turbo`);
    },
    /** @type {(action: Action, preview: any) => string} */
    detail: ({ cool, discard }, { draw }) =>
      clauses(
        cool && `cool ${cool}`,
        discard.length && `discard ${discard.length}`,
        draw && `draw ${draw}`,
      ),
    /** @type {(preview: any) => string} */
    outlook: ({ speed, corners, spin: spins, cost, stress, finishes }) =>
      spins
        ? `Speed ${speed}: ${tolls(corners)}; you can pay ${cost}. You spin back, drop to 1st gear and take ${stress} Stress.`
        : sentences(
            `Speed ${speed}: ${tolls(corners)}.`,
            !finishes && "Pick any cards to discard.",
          ),
  },

  cockpit: {
    lever: "Gear lever",
    hand: "Your hand",
    extras: "Add to your move",
    turbo: "Turbo",
    /** @type {(corner: NextCorner) => string} */
    cornerIn: (corner) => (corner ? `in ${corner.distance}` : "Flat out"),
    deck: "Deck",
    pile: "Discard",
    sealed: "Sealed until all have chosen",
    sending: "Sending…",
    waiting: "Waiting",
    spinAnyway: "Spin anyway",
    /** @type {(laid: string[]) => string} */
    laid: (laid) =>
      laid.length ? `Your ${laid[1] ? "cards" : "card"}: ${sum(laid)}` : "The others are driving",
    /** @type {(number: number, laid: string[]) => string} */
    planned: (number, laid) => `${gear(number)}: ${sum(laid)}`,
    /** @type {(count: number) => string} */
    turboLeft: (count) => `${count} Turbo available`,
    /** @type {(name: string, count: number, picked: number, locked: boolean) => string} */
    card: (name, count, picked, locked) =>
      clauses(
        Number.isNaN(Number(name)) ? card(name) : `speed ${name}`,
        count > 1 && `${count} cards, ${picked} picked`,
        locked && "locked",
      ),
    /** @type {(number: number, cost: number | null, cooling: number) => string} */
    shift: (number, cost, cooling) =>
      clauses(
        gear(number),
        cost === null ? "too far to shift" : cost ? `costs ${cost} Turbo` : "free",
        cooling && `cools ${cooling}`,
      ),
    /** @type {(cost: number | null, turbo: number) => string} */
    noShift(cost, turbo) {
      if (cost === null) return "You can shift two gears at most.";
      return cost > turbo
        ? "Shifting two gears costs a Turbo."
        : "Your hand cannot fill this gear.";
    },
  },

  piles: {
    title: "Your cards",
    deck: "Left in your deck, in no order",
    discard: "Your discard pile",
    empty: "No cards.",
    everybody: "What everybody can see",
    columns: { deck: "Deck", discard: "Discard", spent: "Spent Turbo", engine: "Engine" },
    driver: "Driver",
    /** @type {(name: string, count: number) => string} */
    count: (name, count) => `${card(name)}: ${counted(count, "card")}`,
  },

  panel: {
    drivers: "Drivers, leader first",
    choosing: "Still choosing",
    chosen: "Has chosen",
    driving: "Driving",
    finished: "Finished",
    adrenaline: "Has adrenaline",
    ready: "ready",
    /** @type {(lap: number) => string} */
    lap: (lap) => `Lap ${lap}`,
    /** @type {(number: number) => string} */
    gear: (number) => `Gear ${number}`,
    /** @type {(round: number) => string} */
    round: (round) => `Round ${round}`,
    /** @type {(lap: number, laps: number) => string} */
    lapOf: (lap, laps) => `Lap ${lap}/${laps}`,
    /** @type {(count: number) => string} */
    engine: (count) => `${count} Turbo in the engine`,
    /** @type {(name: string, played: string[], speed: number | null) => string} */
    played: (name, played, speed) =>
      `${name} shows ${cards(played)}${speed === null ? "" : `: speed ${speed}`}`,
    /** @type {(ahead: number) => string} */
    toGo: (ahead) => `${spaces(ahead)} to go`,
  },

  /** Each gives a figure in bold, and the words after it. */
  pitBoard: {
    /** @type {(lap: number, laps: number) => string[]} */
    lap: (lap, laps) => [`Lap ${lap}`, `of ${laps}`],
    /** @type {(ahead: number) => string[]} */
    toGo: (ahead) => [`${Math.max(ahead, 0)}`, "to go"],
    /** @type {(lead: number) => string[]} */
    gap: (lead) => (lead ? [`${Math.abs(lead)}`, lead > 0 ? "ahead" : "behind"] : ["Level", ""]),
  },

  callouts: /** @type {Record<string, (event: any) => string>} */ ({
    adrenaline: () => "Adrenaline +1",
    slipstream: () => "Slipstream",
    cool: ({ count }) => `Cools ${count}`,
    corner: ({ cost }) => `−${cost} Turbo`,
    spin: () => "Spins out!",
    stall: () => "Stalls",
  }),

  tips: {
    plan: "Pick a gear, then that many cards: you drive their sum. First to the flag wins.",
    corner: "Each point of speed over a corner’s limit costs a Turbo. Run out, and you spin.",
    stress: "Stress draws a card from your deck, so its speed is a gamble.",
    discard: "What you keep is next round’s hand. Pick any cards to swap, then end your turn.",
    slipstream: "Next to a car, you may be towed further. Corners on the way still count.",
    cool: "Low gears cool the engine, which wins Turbo back. Press to cool less.",
    adrenaline: "Moving last gives adrenaline: a point of speed, or of cooling.",
    accelerate: "Spend a Turbo to draw a card and go that much faster. Mind the corners.",
  },

  headline: {
    plan: "Choose a gear and cards",
    react: "Add to your move, or end it",
    end: "Discard, or just end your turn",
    over: "The race is over",
    /** @type {(names: string[]) => string} */
    choosing: (names) =>
      names.join().length > 44
        ? `Waiting for ${names[0]} and ${counted(names.length - 1, "other")}`
        : `Waiting for ${listOf(names)} to choose`,
    /** @type {(name: string) => string} */
    driving: (name) => `${name} is driving`,
  },

  log: /** @type {Record<string, (event: any, name: string, names: string[]) => string>} */ ({
    grid: ({ order }, _, names) => `${names[order[0]]} starts on pole.`,
    round: ({ round }) => `Round ${round}`,
    reveal(event, name) {
      const draws = [...event.draws];
      const terms = event.cards.map((/** @type {string} */ each) =>
        each === "stress" ? `Stress (draws ${drawn(draws.shift())})` : each,
      );
      const sum = `${name} plays ${terms.join(" + ") || "no card"}: speed ${event.speed}.`;
      return sentences(sum, blocked(event, event.speed));
    },
    stall: (_, name) => `${name} has too few cards to play, stalls and drops to 1st gear.`,
    adrenaline: (event, name) =>
      sentences(`${name} takes +1 from adrenaline: speed ${event.speed}.`, blocked(event, 1)),
    cool: ({ count, adrenaline }, name) =>
      `${name} cools ${count} Turbo${adrenaline ? ", 1 by adrenaline" : ""}.`,
    accelerate: (event, name) =>
      sentences(
        `${name} spends 1 Turbo and draws ${drawn(event.draw)}: speed ${event.speed - event.gain} + ${event.gain} = ${event.speed}.`,
        blocked(event, event.gain),
      ),
    slipstream: ({ from, to }, name) => `${name} slipstreams ${spaces(to - from)}.`,
    corner: ({ speed, limit, cost }, name) =>
      `${name} corners at speed ${speed}, limit ${limit}: ${cost} Turbo spent.`,
    spin: ({ speed, limit, cost, spent, stress }, name) =>
      `${name} spins! Speed ${speed}, limit ${limit}: ${cost} Turbo needed, ${spent} to spend. Now in 1st gear, with ${stress} more Stress.`,
    shuffle: (_, name) => `${name} shuffles the discard pile into a new deck.`,
    draw({ cards: taken, discarded }, name) {
      const deeds = [
        discarded.length && `discards ${cards(discarded)}`,
        taken.length && `draws ${cards(taken)}`,
      ].filter(Boolean);
      return deeds.length ? `${name} ${deeds.join(", and ")}.` : "";
    },
    finish: ({ place }, name) => `${name} finishes ${ordinal(place)}.`,
    end: ({ reason }) =>
      reason === "flag" ? "Chequered flag" : "Out of rounds: track order decides",
  }),
  /** @type {(name: string, number: number, cost: number) => string} */
  bigShift: (name, number, cost) => `${name} shifts two, to ${gear(number)}: ${cost} Turbo spent.`,

  chart: { title: "Places", time: "Round" },
  account: {
    start: "Started",
    spins: "Spins",
    lost: "Turbo lost in spins",
    stress: "Stress cards at the end",
    crossed: "Crossed the line",
    /** @type {(nth: number, round: number) => string} */
    inRound: (nth, round) => `${ordinal(nth)} in round ${round}`,
    past: "Spaces past the line",
    short: "Spaces still to go",
    racing: "On track",
  },
};
