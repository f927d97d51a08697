/** A tip for each new kind of decision. It has a place of its own, so it never covers anything. */

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { loadPreference, savePreference } from "../lib/preferences.js";

/** Further off than this, an arrow would seem to mean whatever lies between. */
const ARROW_REACH_PX = 24;

const switches = new EventTarget();
const learnt = () => loadPreference("tips-learnt", /** @type {string[]} */ ([]));

export const tipsOn = () => loadPreference("tips", true);

/**
 * Turning tips on shows them all again.
 * @param {boolean} on
 */
export function setTips(on) {
  savePreference("tips", on);
  if (on) savePreference("tips-learnt", null);
  switches.dispatchEvent(new Event("change"));
}

/** @param {string} game */
export function createTips(game) {
  const text = h("p");
  const element = h(
    "div",
    { class: "tip", role: "note", "aria-label": gettext("Tip"), hidden: true },
    text,
    h("button", { class: "button quiet", onclick: () => setTips(false) }, gettext("No tips")),
    h("button", { class: "button", onclick: learn }, gettext("Got it")),
  );
  /** @type {Set<string>} the tips shown during this decision */
  const shown = new Set();
  /** @type {Element | null} */
  let target = null;
  const observer = new ResizeObserver(point);
  observer.observe(element);
  switches.addEventListener("change", hide);

  function point() {
    const tip = element.getBoundingClientRect();
    // Not on the table itself, where it would restyle the whole board.
    const panel = element.parentElement?.querySelector(".table-panel");
    if (panel instanceof HTMLElement) panel.style.setProperty("--tip-height", `${tip.height}px`);
    if (!target?.isConnected) return;
    const control = target.getBoundingClientRect();
    const middle = control.left + control.width / 2 - tip.left;
    const way = middle > tip.width ? "right" : control.top > tip.top ? "down" : "up";
    const gaps = {
      right: control.left - tip.right,
      down: control.top - tip.bottom,
      up: tip.top - control.bottom,
    };
    const inLine = way !== "right" || (control.top < tip.bottom && tip.top < control.bottom);
    element.dataset.points = inLine && gaps[way] <= ARROW_REACH_PX ? way : "nowhere";
    element.style.setProperty("--at", `${middle}px`);
  }

  /** Ring the control that the tip is about. @param {Element | null} control */
  function mark(control) {
    target?.removeAttribute("data-tipped");
    target = control;
    target?.setAttribute("data-tipped", "");
  }

  function conceal() {
    element.hidden = true;
    mark(null);
  }

  function hide() {
    conceal();
    shown.clear();
  }

  function learn() {
    if (shown.size) savePreference("tips-learnt", [...learnt(), ...shown]);
    hide();
  }

  return {
    element,
    hide,
    learn,

    /** @type {import("./contract.js").TableHost["tip"]} */
    show(kind, control, advice) {
      const key = `${game}/${kind}`;
      // A tip that the selection has left behind goes, even if its successor is known already.
      if (!tipsOn() || learnt().includes(key)) return conceal();
      if (!shown.has(key)) announce(advice);
      shown.add(key);
      mark(control);
      text.textContent = advice;
      element.hidden = false;
      requestAnimationFrame(point);
    },

    destroy() {
      observer.disconnect();
      switches.removeEventListener("change", hide);
    },
  };
}
