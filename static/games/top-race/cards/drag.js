/** Lets an element be moved about the screen, by pointer or with the arrow keys. */

const KEY_PX = 32;
/** @type {Record<string, number[]>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {HTMLElement} element */
export function makeDraggable(element) {
  let [x, y] = [0, 0];
  /** @type {{x: number, y: number} | null} where on the element it is held */
  let grip = null;

  /** @type {(dx: number, dy: number) => void} */
  function shift(dx, dy) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    x += Math.max(-left, Math.min(dx, innerWidth - right));
    y += Math.max(-top, Math.min(dy, innerHeight - bottom));
    element.style.translate = `${x}px ${y}px`;
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const { left, top } = element.getBoundingClientRect();
    grip = { x: event.clientX - left, y: event.clientY - top };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!grip) return;
    const { left, top } = element.getBoundingClientRect();
    shift(event.clientX - grip.x - left, event.clientY - grip.y - top);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    element.addEventListener(type, () => (grip = null));
  }
  element.addEventListener("keydown", (event) => {
    const [dx, dy] = KEYS[event.key] ?? [0, 0];
    if (!dx && !dy) return;
    event.preventDefault();
    shift(dx * KEY_PX, dy * KEY_PX);
  });

  return {
    moved: () => Boolean(x || y),
    reset() {
      [x, y] = [0, 0];
      element.style.translate = "";
    },
  };
}
