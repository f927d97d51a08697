/** What a theme builds its scenery with. The same track always comes out the same. */

import { svg } from "../lib/dom.js";
import { lerp } from "../lib/geometry.js";
import { freshId, oval, path, rect, times } from "./draw.js";
import { gap, plotOf } from "./site.js";

/** @typedef {import("./types.js").Area} Area */
/** @typedef {import("./types.js").Part} Part */
/** @typedef {import("./types.js").Sprite} Sprite */

const LANDMARK_REACH = 45;

/** @type {(area: Area) => Area} */
export const outside = (area) => (x, y) => !area(x, y);

export class Landscape {
  /** What lies flat, below the road. */
  ground = svg("g");
  #defs = svg("defs");
  /** @type {Map<Sprite, string>} */
  #ids = new Map();
  /** @type {{foot: number, element: SVGElement}[]} */
  #things = [];
  /** @type {import("./site.js").Plot[]} */
  #scattered = [];
  /** @type {Area[]} */
  #reserved = [];
  #seed = 1;

  /**
   * @param {import("./site.js").Site} site
   * @param {string} circuit the centre line as path data
   * @param {boolean} sparse
   */
  constructor(site, circuit, sparse) {
    this.site = site;
    this.circuit = circuit;
    this.sparse = sparse;
    this.everywhere = rect(0, 0, site.size.width, site.size.height);
  }

  random(low = 0, high = 1) {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return lerp(low, high, this.#seed / 2147483647);
  }

  /** @param {...Part} parts */
  paint(...parts) {
    this.ground.append(...parts.map(path));
  }

  /**
   * Strew a mark, given as relative path data, over all that is painted so far.
   * @type {(colour: string, mark: string, count: number, width?: number, on?: Area) => void}
   */
  strew(colour, mark, count, width, on = () => true) {
    const marks = times(count, () => this.#anywhere()).filter(({ x, y }) => on(x, y));
    this.paint([colour, marks.map(({ x, y }) => `M${x} ${y}${mark}`).join(""), width]);
  }

  /**
   * Soft patches, so that the ground is not one flat colour.
   * @param {...string} colours
   */
  mottle(...colours) {
    for (const colour of colours) {
      const patches = times(26, () => {
        const [{ x, y }, size] = [this.#anywhere(), this.random(30, 90)];
        return (
          oval(x, y, size, size / 2) + oval(x + size * 0.7, y + size / 3, size * 0.8, size / 3)
        );
      });
      this.paint([colour, patches.join("")]);
    }
  }

  /**
   * A fill that fades from a colour in the middle to nothing.
   * @param {string} colour
   */
  glow(colour) {
    const id = freshId();
    const stop = (/** @type {number} */ offset) =>
      svg("stop", { offset, "stop-color": colour, "stop-opacity": 1 - offset });
    this.#defs.append(svg("radialGradient", { id }, stop(0), stop(1)));
    return `url(#${id})`;
  }

  /**
   * The inside of a shape, grown by `rim`.
   * @type {(d: string, rim?: number) => Area}
   */
  area(d, rim = 0) {
    const shape = new Path2D(d);
    const pen = /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d")
    );
    Object.assign(pen, { lineWidth: 2 * rim, lineJoin: "round" });
    return (x, y) =>
      pen.isPointInPath(shape, x, y) || (rim > 0 && pen.isPointInStroke(shape, x, y));
  }

  /**
   * Scatter nothing here but what is meant for it.
   * @param {Area} area
   */
  reserve(area) {
    this.#reserved.push(area);
  }

  /**
   * Stand a landmark with its middle near a point. It shrinks until it fits there.
   * @type {(sprite: Sprite, x: number, y: number, scale?: number) => void}
   */
  place(sprite, x, y, scale = 1) {
    for (let size = scale; size > scale / 2; size *= 0.93) {
      const [width, height] = [sprite.width * size, sprite.height * size];
      const shape = sprite.pointed
        ? [plotOf(0, height / 3, width, height / 3, 1), plotOf(0, 0, width / 2, height, 1)]
        : [plotOf(0, 0, width, height, 0.4)];
      const middle = this.site.claimNear(x, y, shape, LANDMARK_REACH);
      if (middle) return this.#stand(sprite, middle.x, middle.y + height / 2, size);
    }
  }

  /**
   * Stand up to `count` of these wherever they fit. With `spacing` below 1 they overlap, as a wood.
   * @param {Sprite[]} sprites
   * @param {number} count
   * @param {{on?: Area, scale?: number, spacing?: number}} [options]
   */
  scatter(sprites, count, { on, scale = 1, spacing = 1 } = {}) {
    let left = this.sparse ? Math.ceil(count / 2) : count;
    for (let tries = 40 * left; tries > 0 && left > 0; tries--) {
      const sprite = sprites[left % sprites.length];
      const [{ x, y }, size] = [this.#anywhere(), scale * this.random(0.8, 1.15)];
      const [width, height] = [sprite.width * size, sprite.height * size];
      const plot = plotOf(x, y - height / 2, width, height);
      const core = plotOf(x, plot.y, width * spacing, height * spacing);
      if (plot.y < height / 5 || !this.site.isFree(plot)) continue;
      if (this.#scattered.some((other) => gap(core, other) < 0)) continue;
      if (on ? !on(x, y) : this.#reserved.some((area) => area(x, y))) continue;
      this.#scattered.push(core);
      this.#stand(sprite, x, y, size);
      left--;
    }
  }

  /** All that stands, from the back to the front. */
  drawSprites() {
    const things = this.#things.sort((one, other) => one.foot - other.foot);
    return svg("g", {}, [this.#defs, ...things.map(({ element }) => element)]);
  }

  #anywhere() {
    const { width, height } = this.site.size;
    return { x: Math.round(this.random(0, width)), y: Math.round(this.random(0, height + 20)) };
  }

  /** @type {(sprite: Sprite, x: number, foot: number, scale: number) => void} */
  #stand(sprite, x, foot, scale) {
    if (!this.#ids.has(sprite)) {
      const id = freshId();
      this.#ids.set(sprite, id);
      this.#defs.append(svg("g", { id }, sprite.parts.map(path)));
    }
    const transform = `translate(${x} ${foot}) scale(${scale})`;
    this.#things.push({
      foot,
      element: svg("use", { href: `#${this.#ids.get(sprite)}`, transform }),
    });
  }
}
