/** A car on a board, and the ways in which it moves. Each move ends the one before. */

import { lerp } from "../lib/geometry.js";
import { animationSpeed, animationsOff, easeInOut, tween } from "../lib/motion.js";
import { playEngine, playSound } from "../sound/sounds.js";
import { drawCar } from "./car-art.js";
import { CarSprite } from "./car-sprite.js";
import { shortestTurn, times } from "./draw.js";

/** @typedef {import("./types.js").Place} Place */
/** @typedef {import("./types.js").Pose} Pose */

const KEYFRAME_MS = 45;

export class Car {
  /** @type {Place | null} where it stands, or will when its move ends */
  place = null;
  /** Where it is drawn at this moment. */
  at = { x: 0, y: 0 };
  #moves = 0;
  #drawn = "";
  #angle = 0;
  /** @type {CarSprite | undefined} made for its first move */
  #sprite;
  #spritePlaying = false;
  #ownParts;
  #road;
  #face;

  /**
   * @param {import("./road.js").Road} road
   * @param {number | string} which
   * @param {boolean} ghost
   */
  constructor(road, which, ghost) {
    const { element, face, livery } = drawCar(which, { ghost });
    this.element = element;
    this.livery = livery;
    this.ghost = ghost;
    this.#road = road;
    this.#face = face;
    this.#ownParts = element.childElementCount;
    this.put(null);
  }

  /** @param {Place | null} place null hides the car */
  put(place) {
    this.#moves++;
    this.#stopSprite();
    const { nameTags } = this.#road;
    if (JSON.stringify(place) !== JSON.stringify(this.place)) nameTags.arrangeSoon();
    const wasShown = Boolean(this.place);
    this.place = place;
    if (place) {
      this.element.removeAttribute("display");
      this.#draw(this.#road.pose(place), this.#scaleAt(place));
    } else {
      this.element.setAttribute("display", "none");
    }
    if (wasShown !== Boolean(place)) nameTags.follow(this);
  }

  /** @param {string | null} name for a tag that follows the car; null takes it off */
  setName(name) {
    this.#road.nameTags.set(this, name);
  }

  /** @param {Place[]} path the places to go through, without the one that it is on */
  async drive(path) {
    const end = path.at(-1);
    if (!end) return;
    if (this.place?.space === undefined) return this.put(end);
    const stops = this.#road.route(this, [this.place, ...path]);
    const steps = stops.length - 1;
    /** @param {number} at in steps */
    const poseAt = (at) => {
      const step = Math.min(Math.floor(at), steps - 1);
      const [from, to, share] = [stops[step], stops[step + 1], at - step];
      const pose = this.#road.line.pose(
        lerp(from.along, to.along, share),
        lerp(from.offset, to.offset, easeInOut(share)),
      );
      const swerve = (to.offset - from.offset) * 2.4 * share * (1 - share);
      return { ...pose, angle: pose.angle + swerve };
    };
    const milliseconds = Math.min(260 + 105 * steps, 1500);
    playEngine(steps, milliseconds);
    await this.#move(end, milliseconds, (done) => poseAt(done * steps));
  }

  /** @param {Place} place where it ends up, after turning twice on its way there by the road */
  async spin(place) {
    if (this.place?.space === undefined) return this.put(place);
    const [from, to] = [this.place, place].map((each) => this.#road.station(each));
    const { angle } = this.#road.pose(this.place);
    const turn = shortestTurn(angle, this.#road.pose(place).angle) + 720;
    playSound("skid");
    await this.#move(place, 950, (done) => ({
      ...this.#road.line.pose(lerp(from.along, to.along, done), lerp(from.offset, to.offset, done)),
      angle: angle + turn * done,
    }));
  }

  /** @param {Place} place where it goes, straight there */
  slide(place) {
    const [from, to] = [this.#road.pose(this.place ?? place), this.#road.pose(place)];
    const turn = shortestTurn(from.angle, to.angle);
    return this.#move(place, 480, (done) => ({
      x: lerp(from.x, to.x, done),
      y: lerp(from.y, to.y, done),
      angle: from.angle + turn * done,
    }));
  }

  /** Take up the road's `markScale`, wherever the car is. */
  resizeMark() {
    this.#face(this.#angle, this.#road.markScale);
  }

  remove() {
    this.put(null);
    this.setName(null);
    this.element.remove();
    this.#road.cars.delete(this);
  }

  /** @type {(place: Place, milliseconds: number, poseAt: (done: number) => Pose) => Promise<void>} */
  async #move(place, milliseconds, poseAt) {
    const [before, after] = [this.#scaleAt(this.place ?? place), this.#scaleAt(place)];
    this.put(place);
    const move = this.#moves;
    if (animationsOff() || !this.#road.scale) return;
    const spans = Math.ceil(milliseconds / KEYFRAME_MS);
    const keyframes = times(spans + 1, (index) => easeInOut(index / spans)).map((done) => ({
      ...poseAt(done),
      scale: lerp(before, after, done),
    }));
    this.#playSprite(keyframes, milliseconds);
    await tween(milliseconds, (done) => {
      if (move !== this.#moves || done === 1) return;
      this.#sprite?.update(animationSpeed());
      this.#setAt(poseAt(done));
    });
    if (move === this.#moves) this.put(place);
  }

  /**
   * Meanwhile the car itself waits unseen where its move ends.
   * @type {(keyframes: import("./car-sprite.js").Keyframe[], milliseconds: number) => void}
   */
  #playSprite(keyframes, milliseconds) {
    this.#sprite ??= new CarSprite(this.#road, this.livery.name);
    this.#sprite.play(keyframes, milliseconds, [...this.element.children].slice(this.#ownParts));
    this.#spritePlaying = true;
    this.element.style.opacity = "0";
  }

  #stopSprite() {
    if (!this.#spritePlaying) return;
    this.#sprite?.stop();
    this.#spritePlaying = false;
    this.element.style.opacity = "";
  }

  /** @param {Pose} pose */
  #setAt({ x, y }) {
    if (x === this.at.x && y === this.at.y) return;
    this.at = { x, y };
    this.#road.nameTags.follow(this);
  }

  /** @param {Place} place */
  #scaleAt({ parked }) {
    return parked ? this.#road.parkedScale : this.#road.design.carScale;
  }

  /** @type {(pose: Pose, scale: number) => void} */
  #draw(pose, scale) {
    const { x, y, angle } = pose;
    this.#setAt(pose);
    const transform = `translate(${x} ${y}) scale(${scale})`;
    // Every scene puts every car, and even an unchanged attribute has the browser restyle it.
    if (this.#drawn === transform + angle) return;
    this.#drawn = transform + angle;
    this.#angle = angle;
    this.element.setAttribute("transform", transform);
    this.#face(angle, this.#road.markScale);
  }
}
