/** Playing the game's sounds. They go with its animations, so what is skipped is silent. */

import { animationSpeed } from "../lib/motion.js";
import { EFFECTS, engine } from "./effects.js";
import { audioOutput } from "./output.js";

/** @typedef {keyof typeof EFFECTS} SoundName */

/** With reduced motion a move's events come all at once, and each sound is then played only once. */
const REPEAT_MS = 45;

/** @type {Map<string, number>} */
const playedAt = new Map();

/** @param {SoundName} name */
export function playSound(name) {
  play(name, EFFECTS[name]);
}

/**
 * @param {number} spaces how far the car drives
 * @param {number} milliseconds how long that takes at normal speed
 */
export function playEngine(spaces, milliseconds) {
  play("engine", (output) => engine(output, spaces, milliseconds / 1000 / animationSpeed()));
}

/** The call to one's turn, which is heard from a hidden page too. */
export function playTurnChime() {
  const output = audioOutput();
  if (output) EFFECTS.turn(output);
}

/** @type {(name: string, effect: import("./effects.js").Effect) => void} */
function play(name, effect) {
  const output = audioOutput();
  const now = performance.now();
  const repeated = now - (playedAt.get(name) ?? -Infinity) < REPEAT_MS;
  if (!output || repeated || document.hidden || animationSpeed() === Infinity) return;
  playedAt.set(name, now);
  effect(output);
}
