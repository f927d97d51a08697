/**
 * The zoomable frame around a board. In motion only a transform changes, which needs no painting;
 * once it and its pieces are at rest, the board is laid out at its new size, and so is sharp again.
 */

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { animationsOff } from "../lib/motion.js";
import { Camera, TARGET_PX } from "./camera.js";
import { watchGestures, ZOOM_STEP } from "./gestures.js";

/** @import {Shot} from "./camera.js" */
/** @import {Box, Size, Viewport} from "./contract.js" */

/** The time in which each stage of a glide covers about two thirds of the way that is left. */
const GLIDE_MS = 70;
const REST_MS = 120;
/** Laying out costs a frame. Stretched by no more than this, a board can wait for its pieces to stop. */
const TOLERATED_STRETCH = { least: 0.4, most: 1.35 };
const UNSEEN_STRETCH = 1.15;
/** After the player has moved the board, passing action does not pull it away. */
const HANDS_OFF_MS = 3000;

/** @param {Animation} animation */
const endsSoon = ({ playState, effect }) =>
  playState === "running" && effect?.getTiming().iterations !== Infinity;

/** @implements {Viewport} */
export class BoardViewport {
  #camera = new Camera();
  #shot = this.#camera.whole;
  #goal = this.#shot;
  /** The shot chases this, and this the goal, so that a glide starts as gently as it ends. */
  #lead = this.#shot;
  /** The scale last asked for, by the player or the board, to go back to after a long move. */
  #preferredScale = 0;
  #laidOutScale = 1;
  #gliding = false;
  #restTimer = 0;
  #touchedAt = -Infinity;
  /** @type {{box: Box, unit?: number, overruled?: boolean} | null} */
  #subject = null;
  /** @type {((size: Size) => void)[]} */
  #listeners = [];
  #observer = new ResizeObserver(() => this.#measure());
  #pieceObserver = new MutationObserver(() => this.#layOutSoon(true));
  #stage = h("div", { class: "viewport-stage" });
  #zoomIn = iconButton("plus", gettext("Zoom in"), () => this.#move({ factor: ZOOM_STEP }));
  #zoomOutButtons = [
    iconButton("minus", gettext("Zoom out"), () => this.#move({ factor: 1 / ZOOM_STEP })),
    iconButton("fit", gettext("Show the whole board"), () => this.#move({ factor: 0 })),
  ];

  buttons = h("div", { class: "viewport-buttons" }, this.#zoomIn, this.#zoomOutButtons);
  element = h(
    "div",
    { class: "viewport", role: "group", tabindex: 0, "aria-label": gettext("Board") },
    this.#stage,
  );

  constructor() {
    watchGestures(this.element, (gesture, direct) => this.#move(gesture, direct));
    this.#stage.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches(":focus-visible")) this.#reveal(target);
    });
    this.#observer.observe(this.element);
  }

  /** @type {Viewport["show"]} */
  show = (content, size) => {
    if (content.parentNode !== this.#stage) this.#stage.replaceChildren(content);
    const { width, height } = this.#camera.board;
    if (size.width === width && size.height === height) return;
    this.#camera.board = { width: size.width, height: size.height };
    this.#subject = null;
    this.#preferredScale = 0;
    this.#aim(this.#camera.whole, true);
    this.#layOut();
  };

  /**
   * Lay something over the board, to zoom and pan with it.
   * @param {Element} layer
   */
  addLayer(layer) {
    this.#stage.append(layer);
  }

  /** In the board's units. */
  get size() {
    return this.#camera.board;
  }

  /** @type {Viewport["follow"]} */
  follow = (box, { unit } = {}) => {
    const before = this.#subject;
    const repeated = JSON.stringify([box, unit]) === JSON.stringify([before?.box, before?.unit]);
    if (repeated || (!unit && performance.now() - this.#touchedAt < HANDS_OFF_MS)) return;
    this.#subject = { box: { ...box }, unit };
    if (unit) this.#preferredScale = TARGET_PX / unit;
    this.#aim(this.#showing(this.#goal, this.#subject));
  };

  overview = () => {
    this.#subject = null;
    this.#preferredScale = 0;
    this.#aim(this.#camera.whole);
  };

  /** @type {Viewport["onResize"]} */
  onResize = (listener) => {
    this.#measure();
    this.#listeners.push(listener);
    listener(this.#camera.frame);
  };

  destroy() {
    this.#observer.disconnect();
    this.#pieceObserver.disconnect();
  }

  #measure() {
    const { clientWidth: width, clientHeight: height } = this.element;
    const camera = this.#camera;
    if (!width || !height) return;
    if (width === camera.frame.width && height === camera.frame.height) return;
    camera.frame = { width, height };
    for (const listener of this.#listeners) listener(camera.frame);
    const subject = this.#subject?.overruled ? null : this.#subject;
    const goal = camera.confined(this.#goal);
    this.#shot = this.#lead = camera.confined(this.#shot);
    this.#layOut();
    this.#aim(subject ? this.#showing(goal, subject) : goal);
  }

  /** @type {(shot: Shot, subject: {box: Box, unit?: number}) => Shot} */
  #showing(shot, { box, unit }) {
    return this.#camera.showing(
      shot,
      box,
      unit ? { needed: this.#preferredScale } : { preferred: this.#preferredScale },
    );
  }

  /** @type {(gesture: import("./gestures.js").Gesture, direct?: boolean) => void} */
  #move(gesture, direct) {
    this.#touchedAt = performance.now();
    if (this.#subject) this.#subject.overruled = true;
    this.#aim(this.#camera.moved(direct ? this.#shot : this.#goal, gesture), direct);
    this.#preferredScale = this.#goal.zoom === 1 ? 0 : this.#camera.fit * this.#goal.zoom;
  }

  /** @param {Element} piece */
  #reveal(piece) {
    const [stage, { x, y, width, height }] = [this.#stage, piece].map((element) =>
      element.getBoundingClientRect(),
    );
    const scale = stage.width / this.#camera.board.width;
    const corner = { x: (x - stage.x) / scale, y: (y - stage.y) / scale };
    const box = { ...corner, width: width / scale, height: height / scale };
    this.#aim(this.#camera.showing(this.#goal, box));
  }

  /** @type {(goal: Shot, atOnce?: boolean) => void} */
  #aim(goal, atOnce) {
    if (goal === this.#goal) return;
    this.#goal = goal;
    for (const button of this.#zoomOutButtons) {
      if (goal.zoom === 1 && button === document.activeElement) this.#zoomIn.focus();
      button.hidden = goal.zoom === 1;
    }
    if (atOnce || animationsOff()) {
      this.#shot = this.#lead = goal;
      this.#draw();
      return;
    }
    // A board that would blur on the way in is first laid out at nearly its new size.
    if (this.#camera.fit * goal.zoom > TOLERATED_STRETCH.most * this.#laidOutScale) {
      this.#layOut(goal.zoom / UNSEEN_STRETCH);
    }
    if (!this.#gliding) this.#glide();
  }

  async #glide() {
    this.#gliding = true;
    while (this.#shot !== this.#goal) {
      const before = performance.now();
      await new Promise(requestAnimationFrame);
      const share = 1 - Math.exp((before - performance.now()) / GLIDE_MS);
      this.#lead = this.#camera.towards(this.#lead, this.#goal, share);
      this.#shot = this.#camera.towards(this.#shot, this.#lead, share);
      this.#draw();
    }
    this.#gliding = false;
  }

  #draw() {
    const { frame, fit } = this.#camera;
    const scale = fit * this.#shot.zoom;
    const left = Math.round(frame.width / 2 - this.#shot.x * scale);
    const top = Math.round(frame.height / 2 - this.#shot.y * scale);
    const stretch = scale / this.#laidOutScale;
    this.#stage.style.transform = `translate(${left}px, ${top}px) scale(${stretch})`;
    clearTimeout(this.#restTimer);
    this.#pieceObserver.disconnect();
    if (stretch === 1) return;
    const tolerated = stretch >= TOLERATED_STRETCH.least && stretch <= TOLERATED_STRETCH.most;
    this.#layOutSoon(tolerated);
    if (!tolerated) return;
    this.#pieceObserver.observe(this.#stage, {
      subtree: true,
      attributeFilter: ["transform"],
    });
  }

  /** @param {boolean} waitForPieces whether it waits for pieces that are being animated */
  #layOutSoon(waitForPieces) {
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => {
      const animations = waitForPieces ? this.#stage.getAnimations({ subtree: true }) : [];
      if (animations.some(endsSoon)) this.#layOutSoon(true);
      else this.#layOut();
    }, REST_MS);
  }

  #layOut(zoom = this.#shot.zoom) {
    const { board, fit } = this.#camera;
    this.#laidOutScale = fit * zoom;
    this.#stage.style.width = `${board.width * this.#laidOutScale}px`;
    this.#stage.style.height = `${board.height * this.#laidOutScale}px`;
    this.#draw();
  }
}
