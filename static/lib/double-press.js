/** Keeps the second half of a double tap from pressing whatever has taken the first one's place. */

const DOUBLE_MS = 450;
const NEARBY_PX = 40;
const CONTROLS = "button, a, input, select, summary, [data-key], .viewport";

/** @typedef {{control: Element | string | null | undefined, prompt: string | null | undefined}} Aim */

/**
 * What a press is aimed at. A control stays the same one when it is redrawn, by its `data-key`, but
 * becomes another with each new `data-prompt` around it.
 * @param {Element | null} target
 * @returns {Aim}
 */
function aimOf(target) {
  const control = target?.closest("label") ?? target?.closest(CONTROLS) ?? target;
  return {
    control: control?.getAttribute("data-key") ?? control,
    prompt: target?.closest("[data-prompt]")?.getAttribute("data-prompt"),
  };
}

/** @type {(one: Aim, other: Aim) => boolean} */
const isSame = (one, other) => one.control === other.control && one.prompt === other.prompt;

/** Quick presses go on working on a control that stays put, such as a stepper, and on its neighbours. */
export function ignoreDoublePresses() {
  /** @type {{event: MouseEvent, aim: Aim} | undefined} */
  let first;
  let byMouse = false;

  /** @type {(event: MouseEvent, aim: Aim) => boolean} */
  function carriesOver(event, aim) {
    // A mouse counts its own clicks, by its owner's settings.
    if (!first || (byMouse && event.detail < 2)) return false;
    const { timeStamp, clientX: x, clientY: y } = first.event;
    return (
      event.timeStamp - timeStamp < DOUBLE_MS &&
      Math.hypot(event.clientX - x, event.clientY - y) < NEARBY_PX &&
      !isSame(first.aim, aim) &&
      !isSame(first.aim, aimOf(document.elementFromPoint(x, y)))
    );
  }

  /** @param {MouseEvent} event */
  function checkClick(event) {
    const byKey = !event.detail;
    if (byKey) return;
    const aim = aimOf(/** @type {Element} */ (event.target));
    if (carriesOver(event, aim)) ignore(event);
    else first = { event, aim };
  }

  /** A key that is held down would press each new button that gets the focus. @param {KeyboardEvent} event */
  function checkKey(event) {
    if (event.repeat && event.key === "Enter") ignore(event);
  }

  addEventListener("pointerdown", ({ pointerType }) => (byMouse = pointerType === "mouse"), true);
  addEventListener("click", checkClick, true);
  addEventListener("keydown", checkKey, true);
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
