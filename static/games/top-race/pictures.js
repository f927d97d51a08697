/** Top Race outside the table: its cover, its tracks and the pictures in its rules. */

import { h } from "../../lib/dom.js";
import { loadTrack } from "../../lib/games.js";
import { formatMoney } from "../../lib/i18n.js";
import { coverOf, thumbnailOf } from "../../road/cover.js";
import { createRoad } from "../../road/index.js";
import { activeCarRing } from "../../road/markers.js";
import { createTurntable } from "./auction/turntable.js";
import { drawCard } from "./cards/card-face.js";
import { betSlip } from "./money/bet-slip.js";
import { CARS } from "./selectors.js";
import { hazard, target } from "./track/markers.js";

/** @import {Card} from "./types.js" */

const GAME = "top-race";
const HOME_TRACK = "harbour-lights";

/** @type {(...lines: [string, number][]) => Card} */
const cardOf = (...lines) => ({
  id: 0,
  lines: lines.map(([car, steps]) => ({ car, steps })),
  pair: [],
});
const THREE_LINES = cardOf(["red", 6], ["green", 4], ["orange", 2]);
const WILD = cardOf(["yellow", 6], ["white", 4], ["green", 2], ["orange", 1]);
const TEN = cardOf(["blue", 10]);
const SPECIAL = { id: 0, lines: [], pair: ["red", "blue"] };

/**
 * A stretch of the home track, with cars and markers on it.
 * @param {Record<string, import("../../road/index.js").Place>} cars
 * @param {{ratio?: number, margin?: number, also?: number[]}} frame `also` are spaces to keep in sight
 */
async function stretch(cars, { also = [], ratio = 2.2, margin = 90 }) {
  const road = createRoad(await loadTrack(GAME, HOME_TRACK));
  for (const [name, place] of Object.entries(cars)) road.addCar(name).put(place);
  const places = [...Object.values(cars), ...also.map((space) => ({ space }))];
  road.crop(road.box(places, { ratio, margin }));
  return road;
}

/** @param {...Element} parts */
const row = (...parts) => h("div", { class: "tr-figure" }, parts);

export async function cover() {
  const spaces = [41, 37, 38, 33, 30, 28];
  const cars = Object.fromEntries(CARS.map(({ name }, index) => [name, { space: spaces[index] }]));
  const road = await stretch(cars, { ratio: 1.6, margin: 60, also: [53] });
  const fan = [TEN, WILD, THREE_LINES].map((card) => drawCard(card));
  return coverOf(road, fan);
}

/** @param {string} track */
export const trackPicture = (track) => thumbnailOf(GAME, track);

/** @type {Record<string, () => Promise<Element>>} */
const FIGURES = {
  async track() {
    const track = await loadTrack(GAME, HOME_TRACK);
    const road = createRoad(track);
    for (const [slot, { name }] of CARS.entries())
      road.addCar(name).put({ space: track.grid[slot] });
    return road.element;
  },

  cards: async () => row(...[TEN, THREE_LINES, WILD, SPECIAL].map((card) => drawCard(card))),

  async auction() {
    const price = h("strong", { class: "numeral" }, formatMoney(40_000));
    return h(
      "div",
      { class: "tr-figure tr-auction-figure" },
      createTurntable("green").element,
      price,
    );
  },

  async move() {
    const cars = { green: { space: 9 }, blue: { space: 18 }, yellow: { space: 24 } };
    return flagged(await stretch(cars, { also: [27] }), 9, [25, 26, 27]);
  },

  async narrow() {
    const cars = { blue: { space: 58 }, red: { space: 66 } };
    return flagged(await stretch(cars, { also: [63], ratio: 1.9, margin: 80 }), 58, [65]);
  },

  wild: async () => row(drawCard(WILD, { line: 1 }), drawCard(WILD, { line: 1, wild: "blue" })),

  async special() {
    const road = await stretch({ blue: { space: 9 }, red: { space: 26 } }, {});
    road.over.append(target(road, { space: 26 }, { leader: true }));
    return flagged(road, 9, [21, 22, 23, 25]);
  },

  async verge() {
    const road = await stretch({ red: { space: 27, verge: true }, blue: { space: 14 } }, {});
    [...road.cars][0].element.append(hazard());
    return road.element;
  },

  async slip() {
    const thousands = (/** @type {number[]} */ amounts) => amounts.map((each) => each * 1000);
    const bets = [
      [90, 60, 30, 0, -10, -30],
      [60, 40, 20, -10, -30, -60],
      [30, 20, 10, -20, -60, -90],
    ];
    return betSlip({ bets: bets.map(thousands), prizes: [] }, ["red", "green"], { currentRow: 1 });
  },
};

/** @type {(road: import("../../road/index.js").Road, from: number, to: number[]) => Promise<Element>} */
async function flagged(road, from, to) {
  road.under.append(activeCarRing(road, { space: from }));
  road.over.append(...to.map((space) => target(road, { space })));
  return road.element;
}

/** @param {string} name */
export const rulesPicture = (name) => FIGURES[name]();
