/** Lets an element be moved about the screen, by pointer or with the arrow keys. */

const KEY_STEP_PX = 32;
/** @type {Record<string, number[]>} */
const KEY_DIRECTIONS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @param {HTMLElement} element */
export function makeDraggable(element) {
  let [x, y] = [0, 0];
  /** @type {{x: number, y: number} | null} where on the element the pointer holds it */
  let grabOffset = null;

  /** @type {(dx: number, dy: number) => void} */
  function moveBy(dx, dy) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    x += Math.max(-left, Math.min(dx, innerWidth - right));
    y += Math.max(-top, Math.min(dy, innerHeight - bottom));
    element.style.translate = `${x}px ${y}px`;
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const { left, top } = element.getBoundingClientRect();
    grabOffset = { x: event.clientX - left, y: event.clientY - top };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!grabOffset) return;
    const { left, top } = element.getBoundingClientRect();
    moveBy(event.clientX - grabOffset.x - left, event.clientY - grabOffset.y - top);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    element.addEventListener(type, () => (grabOffset = null));
  }
  element.addEventListener("keydown", (event) => {
    const [dx, dy] = KEY_DIRECTIONS[event.key] ?? [0, 0];
    if (!dx && !dy) return;
    event.preventDefault();
    moveBy(dx * KEY_STEP_PX, dy * KEY_STEP_PX);
  });

  return {
    reset() {
      [x, y] = [0, 0];
      element.style.translate = "";
    },
  };
}
