/**
 * Names that follow their cars, each on a leader line. They are HTML over the drawing, so they stay
 * upright and keep their size at any zoom, and moving one needs no painting.
 */

import { h } from "../lib/dom.js";
import { lerp } from "../lib/geometry.js";
import { markIcon } from "../lib/marks.js";
import { tween } from "../lib/motion.js";
import { layOutTags, sampleAsphalt } from "./tag-layout.js";

/** @import {Car} from "./car.js" */
/** @import {Point} from "./tag-layout.js" */

const CAR_RADIUS = 38;
/** The line starts this far from the middle of the car, in radii, so as to leave its mark clear. */
const LINE_START = 0.5;
const LINE_PX = 100;
const GAP_PX = 3;
const SHIFT_MS = 300;

const FLOATING = { position: "absolute", top: 0, left: 0, "will-change": "transform" };
const LABEL = {
  ...FLOATING,
  display: "flex",
  "align-items": "center",
  gap: "0.25em",
  padding: "0.1em 0.45em 0.1em 0.3em",
  border: "0.14em solid",
  "border-radius": "1em",
  background: "#17110e",
  color: "#faf3e8",
  "font-size": "var(--name-tag-size, max(0.75rem, 1.9vmin))",
  "font-weight": 700,
  "line-height": 1.2,
};
const NAME = {
  "max-width": "5.5em",
  overflow: "hidden",
  "text-overflow": "ellipsis",
  "white-space": "nowrap",
};
const LINE = {
  ...FLOATING,
  width: `${LINE_PX}px`,
  "border-top": "2px solid",
  "transform-origin": "0 50%",
};

class NameTag {
  /** @type {Point | undefined} from the car, in the board's units; where it is, or is heading */
  goal;
  offset = { x: 0, y: 0 };
  pixels = { width: 0, height: 0 };

  /**
   * @param {string} name
   * @param {import("./car-art.js").Livery} livery
   */
  constructor(name, livery) {
    const colour = livery.name === "black" ? livery.light : livery.colour;
    this.name = name;
    const style = { ...LABEL, "border-color": colour };
    const mark = h(
      "span",
      { style: { display: "flex", color: colour, "font-size": "0.8em" } },
      markIcon(livery.name),
    );
    const text = h("bdi", { translate: "no", style: NAME }, name);
    this.label = h("span", { class: "car-name", style }, mark, text);
    this.line = h("span", { style: { ...LINE, "border-color": colour } });
  }
}

export class NameTags {
  element = h("div", {
    "aria-hidden": true,
    style: { position: "absolute", inset: 0, overflow: "clip", "pointer-events": "none" },
  });
  /** @type {Map<Car, NameTag>} */
  #tags = new Map();
  /** @type {Point[] | undefined} */
  #asphalt;
  #due = false;
  /** A tag's size changes with the screen's, and is unknown until the board is on the page. */
  #sizes = new ResizeObserver((entries) => {
    for (const {
      target,
      borderBoxSize: [{ inlineSize, blockSize }],
    } of entries) {
      const tag = [...this.#tags.values()].find(({ label }) => label === target);
      if (tag) tag.pixels = { width: inlineSize, height: blockSize };
    }
    this.refresh();
  });
  #road;

  /** @param {import("./road.js").Road} road */
  constructor(road) {
    this.#road = road;
  }

  /** @type {(car: Car, name: string | null) => void} */
  set(car, name) {
    const old = this.#tags.get(car);
    if ((old?.name ?? null) === name) return;
    if (old) {
      this.#sizes.unobserve(old.label);
      old.label.remove();
      old.line.remove();
      this.#tags.delete(car);
    }
    if (name === null) return;
    const tag = new NameTag(name, car.livery);
    this.#tags.set(car, tag);
    this.element.prepend(tag.line);
    this.element.append(tag.label);
    this.#sizes.observe(tag.label);
    this.follow(car);
  }

  /** Find the tags new places, once all the cars that are being put down have been. */
  arrangeSoon() {
    if (this.#due || !this.#tags.size) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      this.#arrange();
    });
  }

  /** Take up a new scale of the board. */
  refresh() {
    this.#arrange();
    for (const car of this.#tags.keys()) this.follow(car);
  }

  /** Draw a car's tag, if it has one, by the car. @param {Car} car */
  follow(car) {
    const tag = this.#tags.get(car);
    if (!tag) return;
    const { label, line, offset, pixels } = tag;
    const { scale, frame, design } = this.#road;
    label.style.visibility = line.style.visibility = car.place && tag.goal ? "" : "hidden";
    const [x, y] = [(car.at.x - frame.x) * scale, (car.at.y - frame.y) * scale];
    const [dx, dy] = [offset.x * scale, offset.y * scale];
    const [left, top] = [x + dx - pixels.width / 2, y + dy - pixels.height / 2].map(Math.round);
    label.style.transform = `translate(${left}px, ${top}px)`;
    const start = LINE_START * CAR_RADIUS * design.carScale * scale;
    const stretch = Math.max(0, Math.hypot(dx, dy) - start) / LINE_PX;
    line.style.transform = `translate(${x}px, ${y - 1}px) rotate(${Math.atan2(dy, dx)}rad) translate(${start}px) scaleX(${stretch})`;
  }

  #arrange() {
    const road = this.#road;
    const { scale, frame, design } = road;
    const shown = [...this.#tags].filter(([car, tag]) => car.place && tag.pixels.width);
    if (!scale || !shown.length) return;
    this.#asphalt ??= sampleAsphalt(road.line, design);
    /** @param {Car} car */
    const destination = (car) => (car.place ? road.pose(car.place) : car.at);
    const offsets = layOutTags(
      shown.map(([car, { pixels, goal }]) => ({
        car: destination(car),
        width: (pixels.width + GAP_PX) / scale,
        height: (pixels.height + GAP_PX) / scale,
        offset: goal,
      })),
      {
        cars: [...[...road.cars].filter(({ place }) => place).map(destination), ...road.landmarks],
        radius: CAR_RADIUS * design.carScale,
        asphalt: this.#asphalt,
        frame,
      },
    );
    for (const [index, [car, tag]] of shown.entries()) this.#shift(car, tag, offsets[index]);
  }

  /** @type {(car: Car, tag: NameTag, goal: Point) => void} */
  #shift(car, tag, goal) {
    if (goal.x === tag.goal?.x && goal.y === tag.goal.y) return;
    const [from, milliseconds] = [tag.offset, tag.goal ? SHIFT_MS : 0];
    tag.goal = goal;
    tween(milliseconds, (done) => {
      if (tag.goal !== goal) return;
      tag.offset = { x: lerp(from.x, goal.x, done), y: lerp(from.y, goal.y, done) };
      this.follow(car);
    });
  }
}
