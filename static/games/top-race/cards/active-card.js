/**
 * A large copy of the card that is selected or being played. It has a slot of its own, off the
 * track, and the player can drag it about.
 */

import { flipFaceUp } from "../../../lib/card.js";
import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { delay } from "../../../lib/motion.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { carsOf } from "../selectors.js";
import { cardName } from "../text/cars.js";
import { drawCard, highlightLine } from "./card-face.js";
import { makeDraggable } from "./drag.js";

/** @import {Card, Scene} from "../types.js" */

/**
 * @typedef {object} ShownCard
 * @property {Card} card
 * @property {string | null} player the name of who plays it; null for the viewer
 * @property {number | null} line
 * @property {string | null} wild
 * @property {boolean} [previous] it is resolved, and stays until the next card is played
 */

const READING_MS = 450;

export function createActiveCard() {
  const element = h("div", { class: "tr-active-card", role: "img", tabindex: 0, hidden: true });
  const slot = h("div", { class: "tr-active-card-slot" }, element);
  const drag = makeDraggable(element);
  /** @type {ShownCard | null} */
  let shown = null;
  /** @type {ShownCard | null} */
  let lastPlayed = null;
  /** @type {string[]} */
  let ownCars = [];

  /** @param {ShownCard | null} next */
  function show(next, faceDown = false) {
    shown = next;
    element.toggleAttribute("hidden", !next);
    if (!next) return;
    const { card, player, line, wild, previous = false } = next;
    element.classList.toggle("previous", previous);
    // Translators: {card} lists a card's lines, such as "Red 6, Green 4".
    const label = gettext("{card}. Drag it, or move it with the arrow keys.", {
      card: cardName(card, wild),
    });
    if (element.ariaLabel !== label) element.ariaLabel = label;
    redraw(element, [card, player, previous, wild, ownCars], () => [
      drawCard(card, { ownCars, wild }, { class: faceDown ? "face-down" : "" }),
      caption(next),
    ]);
    const rows = /** @type {HTMLElement[]} */ ([...element.querySelectorAll(".tr-card-line")]);
    highlightLine(rows.slice(0, card.lines.length), line);
  }

  addEventListener("resize", drag.reset);

  return {
    slot,

    /** @type {(scene: Scene, turn: import("../controls/turn.js").Turn) => void} */
    render({ view, players }, { card, line, wild }) {
      ownCars = carsOf(view, view.seat);
      if (card) {
        const player = view.turn === view.seat ? null : players[view.turn ?? 0].name;
        return show({ card, player, line, wild });
      }
      const lastId = view.turn === null ? null : view.played.at(view.turn - 1)?.at(-1);
      const last = lastId === lastPlayed?.card.id ? lastPlayed : null;
      show(last && { ...last, line: null, previous: true });
    },

    /**
     * Turns a played card face up and enlarges it, unless the viewer had selected it themselves.
     * @type {(card: Card, player: string) => Promise<void>}
     */
    async reveal(card, player) {
      const selected = shown?.card.id === card.id ? shown : null;
      lastPlayed = selected ? { ...selected, line: 0 } : { card, player, line: null, wild: null };
      show(lastPlayed, !selected);
      if (selected || !element.firstElementChild) return;
      element.classList.add("enlarged");
      await flipFaceUp(element.firstElementChild);
    },

    /** Gives time to read a revealed card, then shrinks it and highlights its first line. */
    async endReveal() {
      if (!element.classList.contains("enlarged")) return;
      await delay(READING_MS);
      element.classList.remove("enlarged");
      if (shown) show({ ...shown, line: 0 });
    },

    /** @param {string} wild */
    setWild(wild) {
      if (lastPlayed) lastPlayed.wild = wild;
      show(shown && { ...shown, wild });
    },

    nextLine: () => show(shown && { ...shown, line: (shown.line ?? 0) + 1 }),

    destroy: () => removeEventListener("resize", drag.reset),
  };
}

/** @param {ShownCard} shown */
function caption({ player, previous }) {
  if (player !== null && !previous) return nameTag(player);
  // Translators: captions under a card.
  const text = previous ? gettext("Last played") : gettext("Your card");
  return h("span", { class: "name" }, text);
}
