/** Animation that ends at once when nobody would see it, or the player has asked for none. */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
let hurried = false;

/** @returns {boolean} */
export function motionless() {
  return hurried || reduced.matches || document.hidden;
}

/**
 * While on, every animation jumps to its end. The table uses it to skip a backlog.
 * @param {boolean} on
 */
export function hurry(on) {
  hurried = on;
}

/** @param {number} progress */
export const easeInOut = (progress) => progress * progress * (3 - 2 * progress);

/**
 * Call `draw` on each frame with a progress from 0 to 1. The last call always has exactly 1.
 * @param {number} milliseconds
 * @param {(progress: number) => void} draw
 * @param {(progress: number) => number} [ease]
 * @returns {Promise<void>}
 */
export async function tween(milliseconds, draw, ease = easeInOut) {
  const start = performance.now();
  for (let passed = 0; passed < milliseconds && !motionless(); passed = performance.now() - start) {
    draw(ease(passed / milliseconds));
    await nextFrame();
  }
  draw(1);
}

/**
 * A moment for people to take something in.
 * @param {number} milliseconds
 */
export function beat(milliseconds) {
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
