/** The player's hand: a row of overlapping cards, and a dialog that shows all of them. */

import { controlButton, moveFocusByArrows, screenReaderText } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { redraw } from "../../../lib/redraw.js";
import { CARS, carsOf } from "../selectors.js";
import { cardName } from "../text/cars.js";
import { drawCard } from "./card-face.js";

/** @import {Card, View} from "../types.js" */

export const HAND_LABEL = gettext("Your cards");

/**
 * Cards are sorted by the car on their top line; wilds and specials come last.
 * @param {Card} card
 */
function sortKey({ lines }) {
  const index = CARS.findIndex(({ name }) => name === lines[0]?.car);
  return index < 0 ? CARS.length : index;
}

/** @param {View} view */
export const sortedHand = ({ me }) => (me?.hand ?? []).toSorted((a, b) => sortKey(a) - sortKey(b));

/**
 * @param {ReturnType<typeof import("../../../table/live-dialog.js").createLiveDialogs>} dialogs
 * @param {(card: number, byKeyboard: boolean) => void} onSelect
 */
export function createHand(dialogs, onSelect) {
  const group = { role: "group", "aria-label": HAND_LABEL, onkeydown: moveFocusByArrows };
  const row = h("div", { class: "tr-hand-row", ...group });
  const element = h("div", { class: "tr-hand" }, row);
  /** @type {HTMLDialogElement | null} */
  let dialog = null;
  /** @type {{cards: Card[], ownCars: string[], playable: boolean, selected?: number}} */
  let state = { cards: [], ownCars: [], playable: false };

  /** @type {(card?: number) => HTMLElement | null} */
  const buttonOf = (card) => row.querySelector(`[data-key="${card}"]`);

  /** @type {(card: Card, event: MouseEvent) => void} */
  function press(card, event) {
    if (!state.playable) return toggleAllCards();
    dialog?.close();
    onSelect(card.id, event.detail === 0);
  }

  /**
   * The button covers only the visible part of an overlapped card.
   * @param {Card} card
   */
  function cardButton(card) {
    const content = [drawCard(card, { ownCars: state.ownCars }), screenReaderText(cardName(card))];
    const attributes = { class: "tr-hand-card" };
    return controlButton(String(card.id), content, (event) => press(card, event), attributes);
  }

  /** @param {HTMLElement} container */
  function fillWithCards(container) {
    const { cards, ownCars, playable, selected } = state;
    redraw(container, [cards, ownCars], () =>
      cards.length
        ? cards.map(cardButton)
        : h("p", { class: "muted" }, gettext("You have played all your cards.")),
    );
    for (const control of container.querySelectorAll("button")) {
      const pressed = playable ? String(control.dataset.key === String(selected)) : null;
      if (control.ariaPressed !== pressed) control.ariaPressed = pressed;
    }
    return container;
  }

  function toggleAllCards() {
    if (dialog?.open) return dialog.close();
    dialog = dialogs.open({
      title: HAND_LABEL,
      className: "tr-cards-dialog",
      facts: () => state,
      draw: () => fillWithCards(h("div", { class: "tr-all-cards", ...group })),
    });
    dialog.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      toggleAllCards();
    });
  }

  return {
    element,
    toggleAllCards,

    /** @type {(view: View, playable: boolean, selected?: number) => void} */
    render(view, playable, selected) {
      element.hidden = !view.me;
      const cards = sortedHand(view);
      if (cards.length !== state.cards.length) {
        row.style.setProperty("--cards", `${cards.length}`);
      }
      const newlySelected = selected !== state.selected;
      state = { cards, ownCars: carsOf(view, view.seat), playable, selected };
      fillWithCards(row);
      if (!newlySelected) return;
      // The row may change its shape to make room for the card's buttons.
      requestAnimationFrame(() =>
        buttonOf(selected)?.scrollIntoView({ block: "nearest", inline: "nearest" }),
      );
    },

    /** @param {number} [card] */
    focus: (card) => buttonOf(card)?.focus(),
  };
}
