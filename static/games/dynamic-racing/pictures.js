/** Dynamic Racing outside the table: its cover, its tracks and the pictures in its rules. */

import { USUAL_COLOURS } from "../../lib/colours.js";
import { h, svg } from "../../lib/dom.js";

import { loadTrack } from "../../lib/games.js";
import { gettext } from "../../lib/i18n.js";
import { coverOf, thumbnailOf } from "../../road/cover.js";
import { times } from "../../road/draw.js";
import { createRoad } from "../../road/index.js";
import { sign } from "./art.js";
import { raceCard } from "./cards.js";
import { createLever } from "./cockpit/lever.js";
import { EMBLEMS, emblem } from "./garage/emblems.js";
import { upgradeTile } from "./garage/explanation.js";
import { SYMBOLS } from "./garage/symbols.js";
import { createReveal } from "./panel/reveal.js";
import { cardName } from "./text/terms.js";
import { createGhost } from "./track/ghost.js";
import { drawWeather } from "./weather/drawing.js";

/** @import {Place, Road} from "../../road/index.js" */
/** @import {Forecast} from "./types.js" */
/** @typedef {[space: number, spot: number][]} Field by seat */

const GAME = "dynamic-racing";
const HOME_TRACK = "polder-ring";
/** The card that the rules show. A test holds it to the engine's. */
export const TOOLKIT = { family: "crew", speeds: [2], symbols: { cooldown: 1, salvage: 1 } };

/** @type {(field: Field) => Place[]} */
const placesIn = (field) => field.map(([space, spot]) => ({ space, spot }));

/** @type {(id: string, field: Field) => Promise<Road>} */
async function circuit(id, field) {
  const road = createRoad(await loadTrack(GAME, id));
  for (const [seat, place] of placesIn(field).entries())
    road.addCar(USUAL_COLOURS[seat]).put(place);
  return road;
}

/** A stretch of road, with the first car's ghost. @type {(field: Field, forecast: Forecast) => Promise<Element>} */
async function withForecast(field, forecast) {
  const road = await circuit(HOME_TRACK, field);
  const places = placesIn(field);
  createGhost(road, USUAL_COLOURS[0])(forecast, field[0][0]);
  const ahead = [...forecast.to, ...forecast.corners.map(({ at }) => at)];
  const sights = [...places, ...ahead.map((space) => ({ space }))];
  road.crop(road.box(sights, { ratio: 2, margin: 130 }));
  return road.element;
}

/** @param {...Element} parts */
const row = (...parts) => h("div", { class: "dr-row" }, parts);

export async function cover() {
  /** @type {Field} */
  const field = [
    [13, 0],
    [11, 1],
    [11, 0],
    [10, 0],
    [10, 1],
  ];
  const road = await circuit("sakura-pass", field);
  road.crop(road.box(placesIn(field), { ratio: 1.6, margin: 110 }));
  const fan = ["turbo", "2", "5"].map((card) => raceCard(card));
  return coverOf(road, fan);
}

/** @param {string} track */
export const trackPicture = (track) => thumbnailOf(GAME, track);

/** @type {Record<string, () => Promise<Element>>} */
const FIGURES = {
  async circuit() {
    /** @type {Field} */
    const grid = times(6, (seat) => [-1 - (seat >> 1), seat % 2]);
    return (await circuit(HOME_TRACK, grid)).element;
  },

  cards: async () => row(...["0", "2", "5", "stress", "turbo"].map((card) => raceCard(card))),

  async lever() {
    const lever = createLever();
    lever.show({ gear: 2, gears: [1, 2, 3, 4], costs: [0, 0, 0, 1], cooling: [3, 1, 0, 0] });
    return row(lever.element, row(raceCard("3"), raceCard("4")));
  },

  async reveal() {
    const reveal = createReveal();
    reveal.lay(0, gettext("You"), ["4", "stress", "2"], 6);
    return row(reveal.element);
  },

  upgrade: async () => row(upgradeTile("toolkit", TOOLKIT)),

  upgrades: async () =>
    h(
      "div",
      { class: "dr-gallery" },
      Object.keys(EMBLEMS).map((card) =>
        h("span", {}, svg("svg", { viewBox: "-2 -2 28 28" }, emblem(card)), cardName(card)),
      ),
    ),

  symbols: async () =>
    h(
      "div",
      { class: "dr-gallery" },
      Object.values(SYMBOLS).map((symbol) => h("span", {}, sign(symbol.sign), symbol.title)),
    ),

  async weather() {
    const track = await loadTrack(GAME, HOME_TRACK);
    const [first, second, third] = track.corners;
    const corners = [
      { ...first, token: "weather", sector: { end: second.space, effect: { cooldown: 1 } } },
      { ...second, token: "overheat", sector: null },
      { ...third, token: "limit_down", limit: third.limit - 1, sector: null },
    ];
    const road = createRoad({ ...track, corners, tokens: true });
    drawWeather(road, { kind: "rain", set_up: {}, corners }, track.length);
    return road.element;
  },

  corner: () =>
    withForecast([[28, 0]], {
      to: [35, 35],
      corners: [{ at: 34, limit: 5, cost: [2, 2] }],
      spin: 0,
    }),

  gamble: () =>
    withForecast([[2, 0]], {
      to: [7, 10],
      corners: [{ at: 7, limit: 6, cost: [0, 2] }],
      spin: 0.25,
    }),

  slipstream: () =>
    withForecast(
      [
        [22, 0],
        [22, 1],
      ],
      { to: [24, 24], corners: [{ at: 23, limit: 3, cost: [2, 2] }], spin: 0 },
    ),
};

/** @param {string} name */
export const rulesPicture = (name) => FIGURES[name]();
