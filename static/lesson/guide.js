/** The card above the table, on which the guide speaks, and the buttons that go with it. */

import { announce } from "../lib/announce.js";
import { fill, h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { languageSwitch } from "../lib/language-switch.js";
import { createMuteButton } from "../sound/mute-button.js";

/** @import {LessonWords} from "../table/contract.js" */
/** @import {Position} from "./server.js" */

const RING = `outline: 4px solid #2fe07f; outline-offset: -1px;
  animation: guide-ring 700ms ease-in-out 8 alternate;`;

/**
 * @param {HTMLElement} root whose `data-kind` and `data-step` the stylesheet reads
 * @param {object} parts
 * @param {string} parts.game
 * @param {{href: string, label: string}} parts.exit
 * @param {Element[]} parts.afterwards what the end offers
 * @param {() => unknown} parts.goOn
 * @param {() => unknown} parts.showSuggestion
 */
export function createGuide(root, { game, exit, afterwards, goOn, showSuggestion }) {
  const progress = h("progress", { "aria-label": gettext("Progress"), value: 0 });
  const words = h("p", { class: "guide-words" });
  const actions = h("div", { class: "guide-actions" });
  const leave = h(
    "a",
    { class: "button quiet square", href: exit.href, "aria-label": exit.label, title: exit.label },
    icon("leave"),
  );
  const showMe = h("button", { class: "button guide-show", onclick: showSuggestion }, [
    icon("hint"),
    // Translators: a short button. It selects the move that the guide suggests.
    gettext("Show me"),
  ]);
  const element = h(
    "section",
    { class: "guide", "aria-label": gettext("Guide") },
    progress,
    h("div", { class: "guide-cover", "data-cover": game, "aria-hidden": true }),
    h(
      "div",
      { class: "guide-card" },
      h("div", { class: "guide-tools" }, languageSwitch(), createMuteButton(), leave),
      words,
    ),
    showMe,
  );
  // A board redraws its controls at will, so they are ringed by a rule and not by an attribute.
  const rings = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, rings];
  root.prepend(element);
  root.append(actions);

  /** @type {(position: Position, words: LessonWords) => void} */
  function show({ step, progress: share }, { title, text, ring, dim, button, firstLook }) {
    root.dataset.kind = firstLook ? "look" : step.kind;
    root.dataset.step = step.id;
    root.removeAttribute("data-busy");
    progress.value = share;
    fill(words, title && h("strong", {}, title), " ", h("span", {}, text));
    announce([title, text].filter(Boolean).join(" "));
    if (ring) {
      rings.replaceSync(
        `.lesson :is(${ring}):not([aria-pressed="true"], :focus-visible) { ${RING} }`,
      );
      if (dim) rings.insertRule(`.lesson :is(${dim}):not(${ring}) { filter: brightness(0.55); }`);
      root.querySelector(ring)?.scrollIntoView({ block: "nearest", inline: "center" });
    }
    const isRead = (step.kind === "note" || step.kind === "skip") && !firstLook;
    const next = h(
      "button",
      { class: "button primary large", onclick: goOn },
      button ?? gettext("Next"),
    );
    fill(actions, step.kind === "end" ? afterwards : isRead && next);
    if (isRead) next.focus({ preventScroll: true });
  }

  /** While moves are played, the last words stay, but nothing is asked. */
  function wait() {
    root.setAttribute("data-busy", "");
    rings.replaceSync("");
    fill(actions);
  }

  return { show, wait };
}
