/** The cover and the rules' illustrations, drawn by the board's own code. */

import { h } from "../../lib/dom.js";
import { boundingBox } from "../../lib/geometry.js";
import { cardsOnTable } from "./overlay.js";
import { lapTable, scoringGuide } from "./panel/scores.js";
import { movementCard } from "./pieces/cards.js";
import { COLOURS } from "./pieces/chips.js";
import { Aisle } from "./store/aisle.js";
import { floorPlan, MARGIN, NARROWEST, SHELF } from "./store/layout.js";
import { guideInFull } from "./text/chips.js";

/** @import { Guide, LapScore } from "./types.js" */

/** @type {Guide} */
const GUIDE = {
  yellow: [5, 3],
  magenta: [1, 3, 6, 10, 15],
  green: 5,
  blue: 5,
  set: 15,
  white: 5,
  multipliers: [3, 2],
  boosts: [6, 5, 4],
};
/** The stacks, by the initials of their colours. */
const STOCK =
  "gmybw byggm wmbyy mgwbg ybmwm bwygb gymmw wbgyg mybbw ygwmb bmgwy wgybm gbmyw mwygb bygwm";
const HAND = [1, 2, 3, 4, 5];
const NAMES = ["A", "B", "C", "D"];

/**
 * A made-up moment in a game of four.
 * @param {number[]} spaces where the meeples stand
 * @param {{turn?: number, pivoted?: boolean, marks?: import("./store/aisle.js").Marks,
 *   closeUp?: number[], names?: string[]}} [details] `closeUp` shows only the part between two spaces
 */
function scene(spaces, { turn = 1, pivoted = false, marks = {}, closeUp, names } = {}) {
  const stacks = ["", ...STOCK.split(" ")].map((letters, space) => {
    const taken = space <= Math.max(...spaces) ? space % 3 : 0;
    return [...letters.slice(taken)].flatMap((letter) =>
      COLOURS.filter(([first]) => first === letter),
    );
  });
  const layout = floorPlan(stacks.length, 6, NARROWEST);
  const aisle = new Aisle(layout);
  const seats = spaces.map((space) => ({ space }));
  aisle.show({ lap: 1, laps: 3, turn, pivoted, stacks, seats }, { names });
  aisle.mark(marks);
  if (closeUp) {
    const { x, y, width, height } = boundingBox(closeUp.map((space) => layout.spaces[space]));
    aisle.element.setAttribute("viewBox", `${x} ${y - SHELF} ${width} ${height + SHELF + MARGIN}`);
  }
  return aisle.element;
}

/**
 * @param {number[]} points yellow, magenta, green, blue and sets
 * @param {Pick<LapScore, "place" | "tied" | "multiplier" | "home_turn" | "space">} finish
 */
function example([yellow, magenta, green, blue, sets], finish) {
  const subtotal = yellow + magenta + green + blue + sets;
  const points = { yellow, magenta, green, blue, sets };
  return /** @type {LapScore} */ ({
    ...finish,
    points,
    subtotal,
    total: subtotal * finish.multiplier,
  });
}

function exampleLap() {
  const jointSecond = { place: 2, tied: true, multiplier: 1, home_turn: 9, space: 0 };
  const scores = [
    example([5, 1, 5, 0, 15], { place: 1, tied: false, multiplier: 3, home_turn: 8, space: 0 }),
    example([5, 10, 0, 0, 0], jointSecond),
    example([3, 0, 5, 5, 0], jointSecond),
    example([0, 15, 0, 0, 0], { place: 4, tied: false, multiplier: 1, home_turn: null, space: 2 }),
  ];
  return lapTable(1, scores, NAMES);
}

/** @type {Record<string, () => Element>} */
const PICTURES = {
  store: () => scene([0, 0, 0, 0]),
  cards: () =>
    h(
      "div",
      { class: "bf-hand" },
      HAND.map((card) => movementCard(card, GUIDE.boosts)),
    ),
  reveal: () => cardsOnTable({ cards: [2, 1, 1, 5], boosted: [0] }, GUIDE.boosts, NAMES),
  gather: () => scene([5, 4, 5, 6], { closeUp: [4, 6], names: NAMES }),
  pivot: () =>
    scene([6, 15, 9, 13], { turn: 5, pivoted: true, marks: { offered: [2, 10] }, names: NAMES }),
  guide: () => scoringGuide(guideInFull(GUIDE)),
  example: exampleLap,
};

export async function cover() {
  const picture = scene([5, 1, 9, 6], { turn: 3 });
  picture.setAttribute("preserveAspectRatio", "xMidYMid slice");
  return picture;
}

/** @param {string} name */
export async function rulesPicture(name) {
  return h("div", { class: "bf-picture" }, PICTURES[name]());
}
