/** The table's parts, and how they are arranged for the room there is. */

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { BoardViewport } from "./viewport.js";

const SHORT_BELOW_PX = 480;
const SHORT_FROM_WIDTH_PX = 500;
const WIDE_FROM_PX = 700;

/** @type {(root: Element) => "wide" | "portrait" | "short"} */
function layoutOf({ clientWidth: width, clientHeight: height }) {
  if (height < SHORT_BELOW_PX && width >= SHORT_FROM_WIDTH_PX) return "short";
  return width >= Math.max(WIDE_FROM_PX, height) ? "wide" : "portrait";
}

/**
 * @param {HTMLElement} root
 * @param {{game: string, mode: string, headline: Element, tip: Element}} parts
 */
export function createFrame(root, { game, mode, headline, tip }) {
  const viewport = new BoardViewport();
  const panel = h("div", { class: "table-panel", role: "group", "aria-label": gettext("Players") });
  const controls = h("div", {
    class: "table-controls",
    role: "group",
    "aria-label": gettext("Your controls"),
  });
  const overlay = h("div", { class: "table-overlay" });
  const positions = h("p", { class: "visually-hidden", id: "table-positions" });
  const keys = h(
    "p",
    { id: "table-keys", hidden: true },
    gettext(
      "Plus and minus zoom, the arrow keys pan, and 0 shows the whole board. A tap, or Escape, skips an animation.",
    ),
  );
  viewport.element.setAttribute("aria-describedby", "table-positions table-keys");
  const board = [viewport.element, positions, keys, viewport.buttons, overlay];
  const element = h(
    "div",
    { class: "table", "data-game": game, "data-mode": mode, "data-layout": layoutOf(root) },
    [headline, panel, h("div", { class: "table-board" }, board), tip, controls],
  );
  root.replaceChildren(element);

  let layout = layoutOf(root);
  /** @type {((to: typeof layout) => void)[]} */
  const layoutListeners = [];

  /** @type {import("./contract.js").TableHost["onLayout"]} */
  function onLayout(listener) {
    layoutListeners.push(listener);
    listener(layout);
  }

  const observer = new ResizeObserver(() => {
    if (layout !== layoutOf(root)) {
      element.dataset.layout = layout = layoutOf(root);
      for (const listener of layoutListeners) listener(layout);
    }
    // What scrolls must be within reach of the keyboard.
    for (const slot of [panel, controls]) {
      const scrolls = slot.scrollHeight > slot.clientHeight || slot.scrollWidth > slot.clientWidth;
      if (scrolls) slot.tabIndex = 0;
      else slot.removeAttribute("tabindex");
    }
  });
  observer.observe(root);
  observer.observe(viewport.element);

  function destroy() {
    observer.disconnect();
    viewport.destroy();
    element.remove();
  }

  return { element, viewport, panel, controls, overlay, positions, onLayout, destroy };
}
