/** Lands a keyboard player on each new decision, but only with a focus that was going spare. */

const CONTROLS = "button, input, select, [tabindex]";
const GONE = ":disabled, [hidden], [hidden] *";
const UNUSABLE = `${GONE}, [aria-disabled="true"]`;

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/**
 * @param {HTMLElement} table
 * @param {HTMLElement} controls
 * @returns {() => void} stops it
 */
export function manageFocus(table, controls) {
  /** @param {boolean} fresh whether the decision has just begun */
  function focusDecision(fresh) {
    if (!byKeyboard || !controls.dataset.decision) return;
    const focused = document.activeElement ?? document.body;
    const spent = table.contains(focused) && focused.matches(fresh ? UNUSABLE : GONE);
    if (focused !== document.body && !spent) return;
    const candidates = /** @type {HTMLElement[]} */ ([
      ...table.querySelectorAll("[data-autofocus]"),
      ...[controls, ...table.querySelectorAll(".table-overlay, .viewport-stage")].flatMap((part) =>
        [...part.querySelectorAll(CONTROLS)].filter((c) => c.getAttribute("tabindex") !== "-1"),
      ),
    ]);
    candidates
      .find((control) => !control.matches(UNUSABLE) && control.getClientRects().length)
      ?.focus({ preventScroll: true });
  }

  let decision = controls.dataset.decision;
  const observer = new MutationObserver(() => {
    focusDecision(controls.dataset.decision !== decision);
    decision = controls.dataset.decision;
  });
  const attributeFilter = ["data-decision", "disabled", "hidden"];
  observer.observe(table, { subtree: true, childList: true, attributeFilter });
  return () => observer.disconnect();
}
