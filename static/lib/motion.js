/** Animation that ends at once when nobody would see it, or the player has asked for none. */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
let pace = 1;

/** @returns {boolean} */
export function animationsOff() {
  return pace === Infinity || reduced.matches || document.hidden;
}

/**
 * Run every animation so many times faster. At Infinity they jump to their ends.
 * @param {number} factor
 */
export function setAnimationSpeed(factor) {
  pace = factor;
}

/** How many times faster than normal animations run. */
export const animationSpeed = () => pace;

/** @param {number} progress */
export const easeInOut = (progress) => progress * progress * (3 - 2 * progress);

/** @param {number} progress */
export const linear = (progress) => progress;

/**
 * Call `draw` on each frame with a progress from 0 to 1. The last call always has exactly 1.
 * @param {number} milliseconds
 * @param {(progress: number) => void} draw
 * @param {(progress: number) => number} [ease]
 * @returns {Promise<void>}
 */
export async function tween(milliseconds, draw, ease = easeInOut) {
  let passed = 0;
  while (passed < milliseconds && !animationsOff()) {
    const before = performance.now();
    draw(ease(passed / milliseconds));
    await nextFrame();
    passed += (performance.now() - before) * pace;
  }
  draw(1);
}

/**
 * A moment for people to take something in.
 * @param {number} milliseconds
 */
export function delay(milliseconds) {
  return tween(milliseconds, () => {});
}

/**
 * A tab that is hidden in mid-animation gets no more frames, hence the timer.
 * @returns {Promise<void>}
 */
function nextFrame() {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, 200);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
