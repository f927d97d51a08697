/** An upgrade in plain words: as a sentence, beside its card, and as a caption that comes and goes. */

import { fill, h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { sign } from "../art.js";
import { raceCard } from "../cards.js";
import { cardName, sentences } from "../text/terms.js";
import { FAMILY_NAMES } from "./names.js";
import { SYMBOLS, symbolsOf } from "./symbols.js";

/** @import {Design, View} from "../types.js" */

const CAPTION_MS = 4000;

/** @param {Design} design */
const speedText = ({ speeds }) =>
  speeds.length === 1 && gettext("Speed {speed}.", { speed: speeds[0] });

/** @param {Design} design */
const effectsOf = (design) =>
  symbolsOf(design).map(([name, count]) => ({
    ...SYMBOLS[name],
    text: SYMBOLS[name].explain(count, design),
  }));

/** @param {Design} design */
export const upgradeEffects = (design) =>
  sentences(speedText(design), ...effectsOf(design).map(({ text }) => text));

/** @type {(card: string, design: Design) => string} */
export const upgradeLabel = (card, design) =>
  gettext("{upgrade}: {effects}", { upgrade: cardName(card), effects: upgradeEffects(design) });

/** Its name, and a line for each symbol. @type {(card: string, design: Design) => HTMLElement} */
export const upgradeText = (card, design) =>
  h("span", { class: "dr-upgrade-text" }, [
    h(
      "span",
      {},
      h("b", {}, cardName(card)),
      " ",
      h("small", {}, FAMILY_NAMES[design.family]),
      " ",
    ),
    h("span", { class: "visually-hidden" }, speedText(design), " "),
    ...effectsOf(design).map((effect) => h("span", {}, sign(effect.sign), effect.text, " ")),
  ]);

/** @type {(card: string, design: Design) => HTMLElement} */
export const upgradeTile = (card, design) =>
  h("div", { class: "dr-upgrade-tile" }, raceCard(card, {}, design), upgradeText(card, design));

/** @type {(cards: string[], view: View) => HTMLElement[]} */
export const upgradeTiles = (cards, { designs }) =>
  cards.map((card) => upgradeTile(card, designs[card]));

/**
 * Explains the upgrade that is tapped, pointed at or reached by the keyboard. Screen readers have
 * the same words in the card's own name.
 * @param {Element[]} areas where the cards lie
 * @param {() => View | undefined} currentView
 */
export function createCaption(areas, currentView) {
  const element = h("div", { class: "dr-caption", "aria-hidden": true, hidden: true });
  let timer = 0;

  /** @param {Event} event */
  function explain({ target }) {
    const card = /** @type {Element} */ (target).closest("[data-card]")?.getAttribute("data-card");
    const design = card && currentView()?.designs?.[card];
    clearTimeout(timer);
    element.hidden = !design;
    if (!design) return;
    fill(element, upgradeText(card, design));
    timer = setTimeout(() => (element.hidden = true), CAPTION_MS);
  }

  for (const area of areas) {
    for (const type of ["pointerover", "focusin"]) area.addEventListener(type, explain);
  }
  return element;
}
