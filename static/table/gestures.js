/** Turns pinches, drags, the wheel and keys into movements of the board. */

/**
 * Zoom by `factor` about x, y, and drag by dx, dy: pixels, from the middle of the frame.
 * @typedef {{factor?: number, x?: number, y?: number, dx?: number, dy?: number}} Gesture
 */

/** A finger or mouse may slip this far and still click. */
const SLIP_PX = 8;
const PAN_PX = 80;
export const ZOOM_STEP = 1.5;

/** @type {Record<string, Gesture>} */
const KEYS = {
  "+": { factor: ZOOM_STEP },
  "=": { factor: ZOOM_STEP },
  "-": { factor: 1 / ZOOM_STEP },
  0: { factor: 0 },
  ArrowLeft: { dx: PAN_PX },
  ArrowRight: { dx: -PAN_PX },
  ArrowUp: { dy: PAN_PX },
  ArrowDown: { dy: -PAN_PX },
};

/**
 * @param {HTMLElement} frame
 * @param {(gesture: Gesture, direct?: boolean) => void} move `direct` sticks to the hand
 */
export function watchGestures(frame, move) {
  /** @type {Map<number, {x: number, y: number}>} */
  const pointers = new Map();
  let dragged = false;

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = frame.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  function grip() {
    const [a, b = a] = pointers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  }

  frame.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) pointers.clear();
    if (event.button === 0) pointers.set(event.pointerId, pointOf(event));
    dragged = pointers.size > 1;
  });

  frame.addEventListener("pointermove", (event) => {
    // A button that was let go outside the frame is never reported.
    if (!event.buttons) pointers.delete(event.pointerId);
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    dragged ||= Math.hypot(to.x - from.x, to.y - from.y) > SLIP_PX;
    if (!dragged) return;
    frame.setPointerCapture(event.pointerId);
    const { x, y, span } = grip();
    pointers.set(event.pointerId, to);
    const now = grip();
    move({ factor: now.span / span, x, y, dx: now.x - x, dy: now.y - y }, true);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    frame.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }

  // A click by key has no `detail`, and has nothing to do with the last drag.
  frame.addEventListener("click", (e) => dragged && e.detail && e.stopPropagation(), true);

  frame.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A pinch on a touchpad arrives as small turns with the control key.
    move({ factor: 2 ** (-pixels / (event.ctrlKey ? 100 : 300)), ...pointOf(event) }, true);
  });

  frame.addEventListener("keydown", (event) => {
    const forPiece = event.key.startsWith("Arrow") && event.target !== frame;
    const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (forPiece || taken || !(event.key in KEYS)) return;
    event.preventDefault();
    move(KEYS[event.key]);
  });
}
