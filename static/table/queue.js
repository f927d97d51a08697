/** Plays each move's events in order, and speeds up when that keeps anything waiting. */

import { setAnimationSpeed } from "../lib/motion.js";

/** @import {GameEvent, Scene} from "./contract.js" */
/** @typedef {{scene: Scene, events: GameEvent[], arrived: number, log?: GameEvent[]}} Move */

/** Each such wait adds the normal speed once more. */
const SPEED_UP_MS = 2000;
const LONGEST_PROMPT_WAIT_MS = 4000;
const LONGEST_BACKLOG_MS = 6000;
const MOST_MOVES_WAITING = 16;
const LONGEST_ANIMATION_MS = 8000;
/** Lets a backlog that is still in the socket arrive, so that it is seen to be one. */
const GATHER_MS = 30;

/**
 * @param {object} stage
 * @param {(event: GameEvent, next: Scene) => unknown} stage.play
 * @param {(events: GameEvent[], next: Scene) => void} stage.skip
 * @param {(scene: Scene, log?: GameEvent[]) => void} stage.show
 */
export function createQueue({ play, skip, show }) {
  /** @type {Move[]} the first is being played */
  const moves = [];
  let drained = Promise.resolve();
  let speed = 1;
  let stopped = false;
  let skipping = false;

  function pace() {
    const waited = (/** @type {Move | undefined} */ move) =>
      move ? performance.now() - move.arrived : 0;
    const prompt = waited(moves.find((move) => move.scene.prompt));
    const backlog = waited(moves[1]);
    const late =
      skipping ||
      prompt > LONGEST_PROMPT_WAIT_MS ||
      backlog > LONGEST_BACKLOG_MS ||
      moves.length > MOST_MOVES_WAITING ||
      moves.some((move) => move.log);
    const factor = late ? Infinity : speed + Math.max(prompt, backlog) / SPEED_UP_MS;
    if (!stopped) setAnimationSpeed(factor);
    return factor;
  }

  /**
   * Pass over all that is waiting, so that only the latest scene is drawn.
   * @param {Move} move
   */
  function catchUp(move) {
    move.scene = moves[moves.length - 1].scene;
    const events = [move, ...moves.splice(1)].flatMap((each) => each.events.splice(0));
    runGuarded(() => skip(events, move.scene));
  }

  async function drain() {
    if (moves[0].events.length) await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
    const pacer = setInterval(pace, 100);
    while (moves.length) {
      const move = moves[0];
      while (move.events.length) {
        if (pace() === Infinity) catchUp(move);
        else await runGuarded(() => play(move.events.splice(0, 1)[0], move.scene));
      }
      moves.shift();
      const latest = moves.at(-1)?.scene ?? move.scene;
      const stale = move.scene.prompt?.id !== latest.prompt?.id;
      const scene = {
        ...move.scene,
        ...(stale ? { prompt: null } : { pending: latest.pending }),
      };
      if (!stopped) runGuarded(() => show(scene, move.log));
    }
    skipping = false;
    clearInterval(pacer);
    setAnimationSpeed(1);
  }

  /**
   * @param {Scene} scene
   * @param {GameEvent[]} events
   * @param {GameEvent[]} [log]
   */
  function add(scene, events, log) {
    if (stopped) return drained;
    const last = moves.at(-1);
    if (last && !events.length && !log) {
      last.scene = scene;
    } else {
      moves.push({ scene, events: [...events], log, arrived: performance.now() });
      if (last) pace();
      else drained = drain();
    }
    return drained;
  }

  /** The animation under way has to end before anything else is drawn, so its move stays. */
  function abandon() {
    moves.splice(1);
    moves[0]?.events.splice(0);
  }

  return {
    /** @type {(scene: Scene, events?: GameEvent[]) => Promise<void>} */
    update: (scene, events = []) => add(scene, events),
    /** @type {(scene: Scene, log?: GameEvent[]) => Promise<void>} */
    reset(scene, log = []) {
      abandon();
      return add(scene, [], log);
    },
    /** Jump to the end of whatever is being played. */
    skipAhead() {
      skipping = moves.length > 0;
      if (skipping) pace();
    },
    /** @param {number} factor */
    setSpeed(factor) {
      speed = factor;
    },
    stop() {
      abandon();
      stopped = true;
      if (moves.length) setAnimationSpeed(Infinity);
    },
  };
}

/**
 * Run a board's code, and go on if it throws or hangs, so that a drawing bug cannot stop the game.
 * @param {() => unknown} work
 */
async function runGuarded(work) {
  let timer = 0;
  const timeout = new Promise((resolve) => {
    timer = setTimeout(resolve, LONGEST_ANIMATION_MS);
  });
  try {
    await Promise.race([work(), timeout]);
  } catch (error) {
    reportError(error);
  }
  clearTimeout(timer);
}
