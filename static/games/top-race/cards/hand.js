/** The player's cards: a strip at the bottom, and all of them spread out on request. */

import { controlButton, moveFocusByArrows, screenReaderText } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { redraw } from "../../../lib/redraw.js";
import { CARS } from "../../../road/index.js";
import { carsOf } from "../icons.js";
import { words } from "../words.js";
import { raceCard } from "./card-face.js";

/** @import {Card, View} from "../types.js" */

/** With more than this much of a card out of sight, a hand gets a button that shows it all. */
const UNSEEN = 0.6;

/**
 * By the car on the top line, then wilds and specials.
 * @param {Card} card
 */
const suit = ({ lines }) => (CARS.findIndex(({ name }) => name === lines[0]?.car) + 7) % 7;

/**
 * @param {ReturnType<typeof import("../../../table/live-dialog.js").createLiveDialogs>} sheets
 * @param {(card: number, byKey: boolean) => void} pick
 */
export function createHand(sheets, pick) {
  const group = { role: "group", "aria-label": words.hand.label, onkeydown: moveFocusByArrows };
  const strip = h("div", { class: "tr-hand-row", ...group });
  const all = h("button", { class: "button tr-show-all", hidden: true, onclick: toggleSpread });
  const element = h("div", { class: "tr-hand" }, strip, all);
  /** @type {HTMLDialogElement | null} */
  let dialog = null;
  /** @type {{cards: Card[], mine: string[], playable: boolean, chosen?: number}} */
  let held = { cards: [], mine: [], playable: false };

  /** @type {(card?: number) => HTMLElement | null} */
  const slotOf = (card) => strip.querySelector(`[data-key="${card}"]`);

  function offerAll() {
    const card = strip.querySelector(".card");
    all.hidden =
      !card ||
      (strip.scrollWidth - element.clientWidth <= card.clientWidth * UNSEEN &&
        strip.scrollHeight - element.clientHeight <= card.clientHeight * UNSEEN);
  }

  new ResizeObserver(offerAll).observe(element);

  /** @type {(card: Card, event: MouseEvent) => void} */
  function press(card, event) {
    if (!held.playable) return toggleSpread();
    dialog?.close();
    pick(card.id, event.detail === 0);
    slotOf(card.id)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {HTMLElement} place */
  function deal(place) {
    const { cards, mine, playable, chosen } = held;
    /**
     * The button is only the part of an overlapped card that shows.
     * @param {Card} card
     */
    const slot = (card) => {
      const content = [raceCard(card, { mine }), screenReaderText(words.card(card))];
      return controlButton(String(card.id), content, (event) => press(card, event), {
        class: "tr-hand-card",
      });
    };
    redraw(place, [cards, mine], () =>
      cards.length ? cards.map(slot) : h("p", { class: "muted" }, words.hand.empty),
    );
    for (const card of place.querySelectorAll("button")) {
      card.ariaPressed = playable ? String(card.dataset.key === String(chosen)) : null;
    }
    return place;
  }

  function toggleSpread() {
    if (dialog?.open) return dialog.close();
    dialog = sheets.open({
      title: words.hand.label,
      className: "tr-cards-dialog",
      facts: () => held,
      draw: () => deal(h("div", { class: "tr-all-cards", ...group })),
    });
    dialog.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      toggleSpread();
    });
  }

  return {
    element,
    toggleSpread,

    /** @type {(view: View, playable: boolean, chosen?: number) => void} */
    show(view, playable, chosen) {
      const cards = [...(view.me?.hand ?? [])].sort((a, b) => suit(a) - suit(b));
      if (cards.length !== held.cards.length) {
        all.textContent = words.hand.all(cards.length);
        strip.style.setProperty("--cards-per-row", `${Math.ceil(cards.length / 2)}`);
        requestAnimationFrame(offerAll);
      }
      held = { cards, mine: carsOf(view, view.seat), playable, chosen };
      deal(strip);
    },

    /** @param {number} [card] */
    focus: (card) => slotOf(card)?.focus(),
  };
}
