/** A large copy of the card that is selected or being played. The player can drag it about. */

import { flipFaceUp } from "../../../lib/card.js";
import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { delay } from "../../../lib/motion.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { carsOf } from "../selectors.js";
import { cardName } from "../text/cars.js";
import { drawCard, highlightLine } from "./card-face.js";
import { CORNERS, emptiestCorner } from "./corners.js";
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

const CAMERA_SETTLES_MS = 550;
const READING_MS = 450;

/**
 * @param {import("../../../table/contract.js").TableHost} host
 * @param {HTMLElement} slot its place in the panel. Where the layout hides that, it lies on the board.
 * @param {() => import("./corners.js").Obstacle[]} obstacles what it should not cover there
 */
export function createActiveCard(host, slot, obstacles) {
  const element = h("div", { class: "tr-active-card", role: "img", tabindex: 0, hidden: true });
  const drag = makeDraggable(element);
  /** @type {ShownCard | null} */
  let shown = null;
  /** @type {ShownCard | null} */
  let lastPlayed = null;
  /** @type {string[]} */
  let ownCars = [];
  let timer = 0;
  element.dataset.corner = CORNERS[0];

  /** @param {ShownCard | null} next */
  function show(next, faceDown = false) {
    shown = next;
    element.hidden = !next;
    if (!next) return;
    const { card, player, line, wild, previous = false } = next;
    element.classList.toggle("previous", previous);
    // Translators: {card} lists a card's lines, such as "Red 6, Green 4".
    element.ariaLabel = gettext("{card}. Drag it, or move it with the arrow keys.", {
      card: cardName(card, wild),
    });
    redraw(element, [card, player, previous, wild, ownCars], () => [
      drawCard(card, { ownCars, wild }, { class: faceDown ? "face-down" : "" }),
      caption(next),
    ]);
    const rows = /** @type {HTMLElement[]} */ ([...element.querySelectorAll(".tr-card-line")]);
    highlightLine(rows.slice(0, card.lines.length), line);
  }

  /** Moves out of the way of the cars and flags, both now and once the camera has stopped. */
  function avoidPieces() {
    clearTimeout(timer);
    timer = setTimeout(moveToEmptiestCorner, CAMERA_SETTLES_MS);
    requestAnimationFrame(moveToEmptiestCorner);
  }

  /** Does nothing in the panel, or once the player has dragged the card. */
  function moveToEmptiestCorner() {
    if (element.hidden || slot.contains(element) || drag.moved()) return;
    element.dataset.corner = emptiestCorner(element, host.overlay, obstacles());
  }

  function attach() {
    const container = slot.offsetParent ? slot : host.overlay;
    if (!container.contains(element)) container.append(element);
  }

  host.viewport.onResize(attach);
  addEventListener("resize", drag.reset);

  return {
    avoidPieces,

    /** @type {(scene: Scene, turn: import("../controls/turn.js").Turn) => void} */
    render({ view, players }, { card, line, wild }) {
      attach();
      ownCars = carsOf(view, view.seat);
      if (card) {
        avoidPieces();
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
      requestAnimationFrame(moveToEmptiestCorner);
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

    destroy() {
      clearTimeout(timer);
      removeEventListener("resize", drag.reset);
    },
  };
}

/** @param {ShownCard} shown */
function caption({ player, previous }) {
  if (player !== null && !previous) return nameTag(player);
  // Translators: captions under a card.
  const text = previous ? gettext("Last played") : gettext("Your card");
  return h("span", { class: "name" }, text);
}
