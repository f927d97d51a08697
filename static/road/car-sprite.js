/**
 * Stands in for a car while it moves. Each of the car's layers is an element of its own, which the
 * browser's compositor animates. Moving the car within the board's SVG would repaint on every frame.
 */

import { h, svg } from "../lib/dom.js";
import { carParts, markOffset, SQUARE } from "./car-art.js";
import { shortestTurn } from "./draw.js";

/** @typedef {import("./types.js").Pose & {scale: number}} Keyframe */

const CORNER = { position: "absolute", top: 0, left: 0, "transform-origin": "0 0" };

export class CarSprite {
  /** The board's scale when the move began, by which the sprite is laid out. */
  #laidOutScale = 1;
  /** @type {Animation[]} */
  #animations = [];
  #badges = svg("g");
  #car = h("div", { class: "moving-car", style: CORNER });
  #element = h("div", { "aria-hidden": true, style: CORNER }, this.#car);
  #layers;
  #mark;
  #road;

  /**
   * @param {import("./road.js").Road} road
   * @param {string} livery
   */
  constructor(road, livery) {
    const { stack, mark } = carParts(livery, {});
    this.#road = road;
    this.#layers = stack.map(({ drop, group }) => ({ drop, element: centredLayer(group) }));
    this.#mark = centredLayer(mark);
    this.#car.append(
      ...this.#layers.map(({ element }) => element),
      this.#mark,
      centredLayer(this.#badges),
    );
  }

  /**
   * @param {Keyframe[]} keyframes evenly spaced in time
   * @param {number} duration in milliseconds
   * @param {Element[]} badges what rides on the car, and does not turn with it
   */
  play(keyframes, duration, badges) {
    const { scale, frame, markScale, design, sprites } = this.#road;
    const unit = scale * design.carScale;
    this.#laidOutScale = scale;
    this.#element.style.setProperty("--side", `${SQUARE.width * unit}px`);
    this.#badges.replaceChildren(...badges.map((badge) => badge.cloneNode(true)));
    sprites.append(this.#element);

    // A heading may jump by a whole turn, which would be animated as a spin.
    let heading = keyframes[0].angle;
    const angles = keyframes.map(({ angle }) => (heading += shortestTurn(heading, angle)));
    /** @type {(element: Element, transform: string[]) => Animation} */
    const animate = (element, transform) =>
      element.animate({ transform }, { duration, fill: "both" });
    const way = keyframes.map(
      ({ x, y, scale: size }) =>
        `translate(${(x - frame.x) * scale}px, ${(y - frame.y) * scale}px) scale(${size / design.carScale})`,
    );
    const markWay = angles
      .map(markOffset)
      .map(({ x, y }) => `translate(${x * unit}px, ${y * unit}px) scale(${markScale})`);
    this.#animations = [
      animate(this.#car, way),
      animate(this.#mark, markWay),
      ...this.#layers.map(({ drop, element }) =>
        animate(
          element,
          angles.map((angle) => `translateY(${drop * unit}px) rotate(${angle}deg)`),
        ),
      ),
    ];
  }

  /**
   * Take up any change in the speed of animations, or in the size of the board.
   * @param {number} speed
   */
  update(speed) {
    for (const animation of this.#animations) {
      if (animation.playbackRate !== speed) animation.playbackRate = speed;
    }
    this.#element.style.scale = `${this.#road.scale / this.#laidOutScale}`;
  }

  stop() {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    this.#element.remove();
  }
}

/** A square with its middle on the middle of the car. @param {SVGElement} content */
function centredLayer(content) {
  const style = {
    position: "absolute",
    top: "calc(var(--side) / -2)",
    left: "calc(var(--side) / -2)",
    width: "var(--side)",
    height: "var(--side)",
  };
  const frame = { viewBox: Object.values(SQUARE).join(" "), display: "block", overflow: "visible" };
  return h("div", { style }, svg("svg", frame, content));
}
