/** Moves a table through a timeline. */

/** @import {GameEvent} from "../table/contract.js" */

/** The rest between moves at normal speed. */
const REST_MS = 700;

export class Playback {
  at = 0;
  /** @type {number | null} */
  seat = null;
  speed = 1;
  /** @type {object | null} names the run, so that one that was paused does not wake up again */
  #run = null;
  #timeline;
  #table;
  #isLogged;
  #changed;

  /**
   * @param {import("./timeline.js").Timeline} timeline
   * @param {import("../table/table.js").Table} table
   * @param {{isLogged: (event: GameEvent) => boolean, changed: () => void}} page
   */
  constructor(timeline, table, { isLogged, changed }) {
    this.#timeline = timeline;
    this.#table = table;
    this.#isLogged = isLogged;
    this.#changed = changed;
  }

  get playing() {
    return this.#run !== null;
  }

  get last() {
    return this.#timeline.last;
  }

  async play() {
    if (this.at === this.last) this.seek(0);
    const run = {};
    this.#run = run;
    while (this.#run === run) {
      await this.#advance();
      if (this.at === this.last) this.pause();
      else await new Promise((resolve) => setTimeout(resolve, REST_MS / this.speed));
    }
  }

  pause() {
    this.#run = null;
    this.#changed();
  }

  stepForward() {
    this.pause();
    this.#advance();
  }

  stepBack() {
    this.pause();
    this.seek(this.#stop(-1));
  }

  /** @param {number} at */
  seek(at) {
    const timeline = this.#timeline;
    this.#table.reset(timeline.scene(at, this.seat), timeline.events(0, at, this.seat));
    this.#arrive(at);
  }

  /** @param {number | null} seat */
  watchFrom(seat) {
    this.seat = seat;
    this.seek(this.at);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#table.setSpeed(speed);
    this.#changed();
  }

  #advance() {
    const to = this.#stop(1);
    const events = this.#timeline.events(this.at + 1, to, this.seat);
    const scene = this.#timeline.scene(to, this.seat);
    const shown = this.#table.update(scene, events, { finale: this.playing });
    this.#arrive(to);
    return shown;
  }

  /** @param {number} at */
  #arrive(at) {
    this.at = at;
    this.#table.setStatus({ stopped: this.#timeline.stopped && at === this.last });
    this.#changed();
  }

  /**
   * The nearest moment with something to see: other seats' secret choices are passed over.
   * @param {1 | -1} direction
   */
  #stop(direction) {
    for (let at = this.at + direction; at > 0 && at < this.last; at += direction) {
      const own = this.#timeline.moments[at].mover === this.seat;
      if (own || this.#timeline.events(at, at, this.seat).some(this.#isLogged)) return at;
    }
    return direction > 0 ? this.last : 0;
  }
}
