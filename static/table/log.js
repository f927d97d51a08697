import { h } from "../lib/dom.js";
import { words } from "./words.js";

/** @import {LogLine} from "./contract.js" */

export const KEPT_LINES = 300;

/** The game's log. Its styles keep it scrolled to the newest line, unless the reader has left it. */
export function createLog() {
  const list = h("ol", { class: "log-lines", "data-empty": words.emptyLog });
  const attributes = { class: "log", role: "group", tabindex: 0, "aria-label": words.log };

  return {
    element: h("div", attributes, list),
    clear: () => list.replaceChildren(),

    /** @type {(line: LogLine, piece: Element | null) => void} */
    add({ text, heading }, piece) {
      const mark = h("span", { class: "piece", "aria-hidden": true }, piece);
      list.append(
        heading ? h("li", { class: "eyebrow" }, text) : h("li", {}, mark, h("span", {}, text)),
      );
      if (list.childElementCount > KEPT_LINES) list.firstElementChild?.remove();
    },
  };
}
