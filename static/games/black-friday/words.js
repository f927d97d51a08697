import { counted, listOf, ordinal } from "../../lib/words.js";

/** @import { Colour, Counts, Guide, LapScore } from "./types.js" */

/** @type {Record<Colour, string>} */
const SHAPES = {
  yellow: "star",
  magenta: "heart",
  green: "triangle",
  blue: "square",
  white: "ring",
};

/** @param {string[]} items */
const either = (items) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);

/** @param {number} points */
const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/** @param {number} space */
const place = (space) => (space ? `space ${space}` : "the start");

/**
 * Neighbours are run together, as in "home, 1–3 or 9".
 * @param {number[]} spaces in order
 */
function spans(spaces) {
  /** @type {number[][]} */
  const runs = [];
  for (const space of spaces) {
    const run = runs.at(-1);
    if (run?.[0] && run.at(-1) === space - 1) run.push(space);
    else runs.push([space]);
  }
  return either(runs.map((run) => (run[1] ? `${run[0]}–${run.at(-1)}` : `${run[0] || "home"}`)));
}

/** @param {Partial<Counts>} counts */
function haul(counts) {
  const held = Object.entries(counts).filter(([, count]) => count);
  return held.map(([colour, count]) => `${count} ${colour}`).join(", ") || "no chips";
}

/** @param {LapScore} score */
function finish(score) {
  const where = score.home_turn ? "home" : `space ${score.space}`;
  return `${score.tied ? "joint " : ""}${ordinal(score.place)}, ${where}`;
}

/** @param {LapScore} score */
function sum(score) {
  const parts = Object.entries(score.points).filter(([, points]) => points);
  const terms = parts.map(([source, points]) => `${source} ${points}`).join(" + ") || "0";
  return `${parts.length > 1 ? `(${terms})` : terms}\u00a0×\u00a0${score.multiplier}`;
}

/** @param {Guide} guide */
const inFull = (guide) => ({
  yellow: `The most scores ${guide.yellow[0]}, the second most ${guide.yellow[1]}`,
  magenta: `1 to ${guide.magenta.length} of them score ${guide.magenta.join(", ")}`,
  green: `Every two score ${guide.green}`,
  blue: `Every three score ${guide.blue}`,
  sets: `One of each colour scores ${guide.set}`,
  white: `Kept to the end: most +${guide.white}, fewest −${guide.white}`,
  home: `First home scores ×${guide.multipliers[0]}, second ×${guide.multipliers[1]}`,
});

export const words = {
  signed,
  haul,
  finish,
  sum,
  /** @param {Colour} colour */
  chip: (colour) => `${colour} ${SHAPES[colour]}`,
  /** @type {(lap: number, laps: number) => string} */
  lapOf: (lap, laps) => `Lap ${lap} of ${laps}`,
  /** @param {number} lap */
  lap: (lap) => `Lap ${lap}`,
  /** @param {number} turn */
  turn: (turn) => `Turn ${turn}`,

  store: { name: "BLACK FRIDAY", start: "START", closed: "Closed", rush: "Race home!" },

  headline: {
    over: "The store has closed",
    /** @param {number} count */
    several: (count) => counted(count, "player"),
    home: "You are home",
    yours: { reveal: "Choose a card", move: "Choose where to move", gather: "Take a chip" },
    theirs: { reveal: "choose a card", move: "choose a space", gather: "take a chip" },
    /** @param {string[]} names */
    also: (names) => `Also choosing: ${listOf(names)}`,
    /** @type {(names: string[], task: string) => string} */
    waiting: (names, task) => `Waiting for ${listOf(names)} to ${task}`,
  },

  /** @param {Guide} guide */
  tips: ({ boosts, set, multipliers }) => ({
    reveal: `Run as far as your card. A ${either(boosts.map((_, below) => `${below + 1}`))} may go further if nobody matches it.`,
    boost: "Nobody matched your card, so pick how far to go. Look for chips you need.",
    gather: `Chips are points. Each colour scores its own way; all five together add ${set}.`,
    return: `First home scores ×${multipliers[0]}. The lap ends once two are home or out of cards.`,
    direction: "Go on for more chips, or back to be home before the others.",
  }),

  controls: {
    hand: "Your cards",
    options: { move: "Spaces you can reach", gather: "Chips on your space" },
    choose: { reveal: "Choose a card", move: "Choose a space", gather: "Choose a chip" },
    waiting: "Waiting for the others",
    queued: "Queuing for a chip",
    whyQueued: "By card, then score, then age",
    undecided: "Yet to choose",
    atHome: "Home until the next lap",
    sending: "Sending…",
    sealed: "Sealed until everybody has chosen",
    home: "Home",
    nothing: "None",
    pass: "Take no chip",
    /** @param {number} card */
    card: (card) => `Card ${card}`,
    /** @type {(card: number, furthest: number) => string} */
    boostCard: (card, furthest) => `Card ${card}, boost up to ${furthest}`,
    space: "Space",
    /** @param {number} card */
    play: (card) => `Play the ${card}`,
    /** @param {{to: number[], if_boosted: number[]}} preview */
    reach: ({ to, if_boosted }) =>
      `Goes to ${spans(to)}${if_boosted.length ? `; with the boost, also ${spans(if_boosted)}` : ""}`,
    /** @param {number} to */
    move: (to) => (to ? `Move to space ${to}` : "Go home"),
    /** @param {{distance: number, direction: string}} preview */
    steps: ({ distance, direction }) => `${distance} ${direction === "back" ? "back" : "on"}`,
    /** @param {{distance: number, direction: string, home: boolean, pivot: boolean}} preview */
    journey({ distance, direction, home, pivot }) {
      if (home) return "No more chips for you this lap";
      return `${counted(distance, "space")} ${direction}${pivot ? ": every hand refills" : ""}`;
    },
    /** @param {Colour} colour */
    take: (colour) => `Take ${colour}`,
    /**
     * A chip that adds nothing yet says what it is good for.
     * @param {{points: number, gain: number, completes_set: boolean}} preview
     * @param {Colour | undefined} colour
     * @param {Guide} guide
     */
    gain({ points, gain, completes_set }, colour, guide) {
      const total = `${counted(points, "point")} this lap`;
      if (gain) return `${completes_set ? "A full set! " : ""}That makes ${total}`;
      return colour ? inFull(guide)[colour] : `You stay at ${total}`;
    },
    /** @param {import("./types.js").Action} action */
    done({ type, card, to, colour }) {
      if (type === "play") return `You played the\u00a0${card}`;
      if (type === "move") return `You chose ${place(to)}`;
      return `You took ${colour ?? "no chip"}`;
    },
  },

  panel: {
    players: "Shoppers",
    choosing: "Choosing",
    chosen: "Has chosen",
    home: "Home",
    boost: "Boost",
    matched: "Matched",
    you: "You",
    thisLap: "this lap",
    /** @param {number} points */
    basket: (points) => `Chips worth ${points} this lap`,
    /** @type {(chips: number, points: number, ready: boolean) => string} */
    standing: (chips, points, ready) =>
      `${counted(chips, "chip")} worth ${points}${ready ? " · ready" : ""}`,
    /** @param {number} score */
    score: (score) => `Score ${score}`,
    /** @param {number[]} hand */
    hand: (hand) => `Cards in hand: ${hand.join(", ") || "none"}`,
    /** @type {(card: number, boosted: boolean) => string} */
    played: (card, boosted) => `Played ${card}${boosted ? ", with a boost" : ""}`,
  },

  scores: {
    title: "Scoring",
    close: "Close the lap's scores",
    player: "Shopper",
    sets: "Full sets",
    subtotal: "Sum",
    multiplier: "Bonus",
    total: "Lap",
    whites: "White chips",
    chart: "Points",
    time: "Turn",
    /** @param {number} lap */
    lapScores: (lap) => `Lap ${lap} scores`,
    pickingOrder:
      "On a shared space the lower card picks first, then the lower score, then the younger.",
    youngestFirst: "Youngest first",
    lapEnd: "A lap ends as soon as two shoppers are done: home, or out of cards.",
    inFull,
    /** @param {Guide} guide */
    inBrief: (guide) => ({
      yellow: `Most ${guide.yellow[0]}, second ${guide.yellow[1]}`,
      magenta: guide.magenta.join(" · "),
      green: `${guide.green} a pair`,
      blue: `${guide.blue} a trio`,
      sets: `${guide.set} for all five`,
      white: `Kept: most +${guide.white}, fewest −${guide.white}`,
      home: `First home ×${guide.multipliers[0]}, second ×${guide.multipliers[1]}`,
    }),
  },

  pivot: { title: "About turn!", text: "Hands refill. Race back to the start." },

  log: {
    /** @type {(name: string, card: number, boosted: boolean) => string} */
    played: (name, card, boosted) => `${name} plays ${card}${boosted ? " (boost)" : ""}`,
    /** @type {(turn: number, cards: string[]) => string} */
    reveal: (turn, cards) => `Turn ${turn}: ${cards.join(", ")}.`,
    /** @type {(name: string, move: import("./types.js").Move) => string} */
    move(name, { card, from, to }) {
      const distance = Math.abs(to - from);
      const why = distance > card ? ` (a boosted ${card})` : "";
      const stop = distance < card ? `, where the ${card} has to stop` : "";
      return `${name} moves ${to > from ? "" : "back "}${distance}${why} to ${place(to)}${stop}.`;
    },
    /** @type {(name: string, turn: number) => string} */
    home: (name, turn) => `${name} is home on turn ${turn}.`,
    /** @param {string[]} names */
    pivot: (names) =>
      `${listOf(names)} reached the far end. Hands refill, and everybody may now go either way.`,
    /** @type {(name: string, colour: Colour) => string} */
    take: (name, colour) => `${name} takes ${colour}.`,
    /** @param {string} name */
    pass: (name) => `${name} takes no chip.`,
    /** @type {(name: string, score: LapScore) => string} */
    score: (name, score) => `${name} (${finish(score)}): ${sum(score)} = ${score.total}.`,
    /** @type {(name: string, held: number, bonus: number) => string} */
    whites(name, held, bonus) {
      const outcome = bonus
        ? `the ${bonus > 0 ? "most" : "fewest"}: ${signed(bonus)}`
        : "no change";
      return `${name} has ${counted(held, "white chip")}, ${outcome}.`;
    },
  },

  positions: {
    /** @type {(name: string, shopper: import("./types.js").Shopper) => string} */
    shopper: (name, { home_turn, space, chips }) =>
      `${name} is ${home_turn ? "home" : `on ${place(space)}`} with ${haul(chips)}.`,
    /** @type {(space: number, stack: Colour[]) => string} */
    stack: (space, stack) => `Space ${space}: ${stack.join(", ") || "empty"}.`,
  },
};
