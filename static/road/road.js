/** A whole board: a layer that never changes, and over it a layer for all that moves. */

import { h, svg } from "../lib/dom.js";
import { clamp } from "../lib/geometry.js";
import { Car } from "./car.js";
import { CentreLine } from "./centre-line.js";
import { dynamicRacingDesign } from "./designs/dynamic-racing.js";
import { topRaceDesign } from "./designs/top-race.js";
import { Landscape } from "./landscape.js";
import { NameTags } from "./name-tags.js";
import { drawPaddock, drawPlaque } from "./plaques.js";
import { THEMES } from "./scenery/index.js";
import { Site } from "./site.js";
import { drawSurface } from "./surface.js";

/** @typedef {import("./types.js").Box} Box */
/** @typedef {import("./types.js").Place} Place */

const FILL = { width: "100%", height: "100%" };
const VERGE_OFFSET = 27;
/** With fewer pixels than this to a unit, the cars' marks grow so as to stay legible. */
const SMALL_SCALE = 0.55;
const LARGEST_MARK = 1.6;

/** @type {Record<string, typeof topRaceDesign>} */
const DESIGNS = { "dynamic-racing": dynamicRacingDesign, "top-race": topRaceDesign };

/**
 * @param {import("./types.js").Geometry} geometry
 * @param {{thumbnail?: boolean}} [options]
 */
export function createRoad(geometry, { thumbnail = false } = {}) {
  const line = new CentreLine(geometry.road);
  const design = DESIGNS[geometry.game](geometry, line);
  return new Road(geometry, line, design, THEMES[geometry.id], thumbnail);
}

export class Road {
  /** @type {Set<Car>} */
  cars = new Set();
  /** Pixels to a unit; 0 until the board is on the page. */
  scale = 0;
  markScale = 1;
  /** @type {Box} the part of the board that is drawn */
  frame = { x: 0, y: 0, width: 1, height: 1 };
  /** @type {NameTags} */
  nameTags = new NameTags(this);
  /** For what a game paints once: it lies over the land and the road, but under the signs. */
  belowSigns = svg("g");
  under = svg("g");
  over = svg("g");
  /** Holds the cars that are in motion, over all that is drawn. */
  sprites = h("div", { style: { position: "absolute", inset: 0, "pointer-events": "none" } });
  #traffic = svg("g", { "pointer-events": "none" });
  #layers;
  #bays;

  /**
   * @param {import("./types.js").Geometry} geometry
   * @param {CentreLine} line
   * @param {import("./types.js").RoadDesign} design
   * @param {import("./types.js").Theme} theme
   * @param {boolean} thumbnail
   */
  constructor({ name, size: [width, height] }, line, design, theme, thumbnail) {
    this.line = line;
    this.design = design;
    /** @type {{width: number, height: number}} */
    this.size = { width, height };

    const site = new Site(line, design, this.size);
    const signs = thumbnail ? [] : design.signs(site);
    const plaque = thumbnail ? null : drawPlaque(site, theme, name, design.facts);
    const paddock = thumbnail ? null : drawPaddock(site, theme, design.bays);
    const land = new Landscape(site, line.loop, thumbnail);
    land.paint([theme.ground, land.everywhere]);
    theme.build(land);
    /** The signs that no tag may hide. */
    this.landmarks = [...(design.limitSigns ?? []), ...(design.tokenSites ?? [])];
    this.#bays = paddock?.bays ?? [];
    this.parkedScale = paddock?.carScale ?? 1;

    const surface = drawSurface(line, design, theme);
    const still = [
      land.ground,
      ...surface,
      land.drawSprites(),
      this.belowSigns,
      ...signs,
      plaque,
      paddock?.element,
    ];
    // `will-change` has the browser composite the moving layer, so the scenery is not repainted.
    this.#layers = [
      layer({ "pointer-events": "none" }, svg("g", { "aria-hidden": true }, still)),
      layer({ "will-change": "opacity" }, this.under, this.#traffic, this.over),
    ];
    const style = { ...FILL, position: "relative", "user-select": "none", direction: "ltr" };
    this.element = h(
      "div",
      { class: "road", style },
      this.#layers,
      this.sprites,
      this.nameTags.element,
    );
    this.crop({ x: 0, y: 0, width, height });
    new ResizeObserver(([{ contentRect }]) => {
      this.scale = contentRect.width / this.frame.width;
      this.markScale = clamp(SMALL_SCALE / this.scale, 1, LARGEST_MARK);
      for (const car of this.cars) car.resizeMark();
      this.nameTags.refresh();
    }).observe(this.element);
  }

  /**
   * Show only this part of the board.
   * @param {Box} box
   */
  crop({ x, y, width, height }) {
    this.frame = { x, y, width, height };
    for (const each of this.#layers) each.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.element.style.aspectRatio = `${width} / ${height}`;
  }

  /**
   * @param {number | string} which an index into `CARS`, or a colour's name
   * @param {{ghost?: boolean}} [options]
   */
  addCar(which, { ghost = false } = {}) {
    const car = new Car(this, which, ghost);
    this.cars.add(car);
    this.#traffic.append(car.element);
    return car;
  }

  /** @param {Place} place */
  pose(place) {
    if (place.parked) return this.#bays[place.parked - 1];
    const { along, offset } = this.station(place);
    const pose = this.line.pose(along, offset);
    return place.verge ? { ...pose, angle: pose.angle + Math.sign(offset) * 9 } : pose;
  }

  /** The piece of road that a place takes up. @param {Place} place */
  bounds(place) {
    return this.design.bounds(place);
  }

  /** @param {Place} place */
  outline(place, inset = 3) {
    const { back, front, left, right } = this.design.bounds(place);
    return this.line.band(back + inset, front - inset, left + inset, right - inset);
  }

  /**
   * A box round these places, within the board. With `ratio`, it grows to that width per height.
   * @param {Place[]} places
   * @param {{margin?: number, ratio?: number}} [options]
   * @returns {Box}
   */
  box(places, { margin = 90, ratio } = {}) {
    const poses = places.map((place) => this.pose(place));
    const [xs, ys] = [poses.map(({ x }) => x), poses.map(({ y }) => y)];
    const [wide, high] = [xs, ys].map((all) => Math.max(...all) - Math.min(...all) + 2 * margin);
    const [x, width] = centred(xs, Math.max(wide, ratio ? high * ratio : 0), this.size.width);
    const [y, height] = centred(ys, Math.max(high, ratio ? wide / ratio : 0), this.size.height);
    return { x, y, width, height };
  }

  /**
   * Every station that a car passes on its way through these places.
   * @type {(car: Car, places: Place[]) => import("./types.js").Station[]}
   */
  route(car, places) {
    const taken = [...this.cars].flatMap((other) =>
      other === car || other.ghost ? [] : (other.place ?? []),
    );
    return places
      .flatMap((to, i) => (i ? [...this.design.between(places[i - 1], to, taken), to] : to))
      .map((place) => this.station(place));
  }

  /** @param {Place} place */
  station(place) {
    const { back, front, left, right } = this.design.bounds(place);
    const [along, offset] = [(back + front) / 2, (left + right) / 2];
    if (!place.verge) return { along, offset };
    const [nearer, further] = this.design
      .edges(along)
      .map((side) => side + Math.sign(side) * VERGE_OFFSET)
      .sort((one, other) => Math.abs(one - offset) - Math.abs(other - offset));
    const { x, y } = this.line.pose(along, nearer);
    const inSight = Math.min(x, y, this.size.width - x, this.size.height - y) > VERGE_OFFSET;
    return { along, offset: inSight ? nearer : further };
  }
}

/** @type {(style: Record<string, string>, ...children: SVGElement[]) => SVGSVGElement} */
function layer(style, ...children) {
  const cover = { ...FILL, position: "absolute", inset: 0, "border-radius": "inherit", ...style };
  return svg(
    "svg",
    { preserveAspectRatio: "xMidYMid slice", role: "none", style: cover },
    children,
  );
}

/** @type {(values: number[], wanted: number, limit: number) => [start: number, length: number]} */
function centred(values, wanted, limit) {
  const length = Math.min(wanted, limit);
  const start = (Math.min(...values) + Math.max(...values) - length) / 2;
  return [clamp(start, 0, limit - length), length];
}
