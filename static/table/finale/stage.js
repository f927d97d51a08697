/** Where a finale plays: it covers the table, has a caption, and can be skipped. */

import { announce } from "../../lib/announce.js";
import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { isEscape } from "../../lib/keys.js";
import { tween } from "../../lib/motion.js";
import { setText } from "../../lib/redraw.js";

/** @import {FinaleStage} from "../contract.js" */

/**
 * @param {HTMLElement} table
 * @param {AbortController} stop aborted by Skip, by Escape, or from outside
 * @returns {FinaleStage & {close: () => boolean}} `close` says whether the stage had the focus
 */
export function openStage(table, stop) {
  const { signal } = stop;
  const skip = () => stop.abort();
  // The live region says all that the caption and the scenery show.
  const caption = h("p", { class: "finale-caption", "aria-hidden": true });
  const scenery = h("div", { class: "finale-scenery", "aria-hidden": true });
  const skipButton = h(
    "button",
    { class: "button finale-skip", "aria-keyshortcuts": "Escape", onclick: skip },
    gettext("Skip"),
    icon("next"),
  );
  const element = h(
    "section",
    { class: "finale", tabindex: -1, "aria-label": gettext("Finale") },
    h("div", { class: "finale-frame" }, caption, skipButton, scenery),
  );

  /** @param {KeyboardEvent} event */
  function skipOnEscape(event) {
    const closesSomething = document.activeElement?.closest("dialog, [role=complementary]");
    if (isEscape(event) && !event.repeat && !closesSomething) skip();
  }

  const focused = document.activeElement;
  table.append(element);
  table.toggleAttribute("data-finale", true);
  if (focused === document.body || table.contains(focused)) element.focus({ preventScroll: true });
  document.addEventListener("keydown", skipOnEscape, { signal, capture: true });

  /** @type {FinaleStage["tween"]} */
  const stoppableTween = (milliseconds, draw, ease) =>
    tween(
      milliseconds,
      (progress) => {
        signal.throwIfAborted();
        draw(progress);
      },
      ease,
    );

  return {
    element: scenery,
    tween: stoppableTween,
    wait: (milliseconds) => stoppableTween(milliseconds, () => {}),
    say(text) {
      setText(caption, text);
      announce(text);
    },
    close() {
      const hadFocus = element.contains(document.activeElement);
      element.remove();
      table.removeAttribute("data-finale");
      return hadFocus;
    },
  };
}
