/** The card that is chosen or being played, magnified. */

import { flipFaceUp } from "../../../lib/card.js";
import { h } from "../../../lib/dom.js";
import { delay } from "../../../lib/motion.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { carsOf } from "../icons.js";
import { words } from "../words.js";
import { markLine, raceCard } from "./card-face.js";
import { CORNERS, emptiestCorner } from "./corners.js";
import { makeDraggable } from "./drag.js";

/** @import {Card, Scene} from "../types.js" */
/** @typedef {{card: Card, by: string, line: number | null, wild: string | null, spent?: boolean}} Exhibit */

const CAMERA_SETTLES_MS = 550;
const READING_MS = 450;

/**
 * @param {import("../../../table/contract.js").TableHost} host
 * @param {HTMLElement} dock its place in the panel, where the layout has room for one
 * @param {() => import("./corners.js").Obstacle[]} obstacles
 */
export function createShowcase(host, dock, obstacles) {
  const element = h("div", { class: "tr-active-card", role: "img", tabindex: 0, hidden: true });
  const drag = makeDraggable(element);
  /** @type {Exhibit | null} */
  let shown = null;
  /** @type {Exhibit | null} */
  let lastPlayed = null;
  /** @type {string[]} */
  let mine = [];
  let timer = 0;
  element.dataset.corner = CORNERS[0];

  /** @param {Exhibit | null} exhibit */
  function show(exhibit, faceDown = false) {
    shown = exhibit;
    element.hidden = !exhibit;
    if (!exhibit) return;
    const { card, by, line, wild, spent } = exhibit;
    element.classList.toggle("previous", Boolean(spent));
    element.ariaLabel = words.hand.movable(words.card(card, wild));
    redraw(element, [card, by, wild, mine], () => [
      raceCard(card, { mine, wild }, { class: faceDown ? "face-down" : "" }),
      nameTag(by),
    ]);
    const rows = /** @type {HTMLElement[]} */ ([...element.querySelectorAll(".tr-card-line")]);
    markLine(rows.slice(0, card.lines.length), line);
  }

  function giveWaySoon() {
    clearTimeout(timer);
    timer = setTimeout(giveWay, CAMERA_SETTLES_MS);
    requestAnimationFrame(giveWay);
  }

  /** On the board, the card takes the corner where it hides least, unless the player has put it. */
  function giveWay() {
    if (element.hidden || element.parentNode === dock || drag.moved()) return;
    element.dataset.corner = emptiestCorner(element, host.overlay, obstacles());
  }

  function settle() {
    const home = dock.offsetParent ? dock : host.overlay;
    if (element.parentNode !== home) home.append(element);
  }

  host.viewport.onResize(settle);
  addEventListener("resize", drag.reset);

  return {
    /** @type {(scene: Scene, turn: import("../controls/turn.js").Turn) => void} */
    render({ view, players }, { card, line, wild }) {
      settle();
      if (card) giveWaySoon();
      mine = carsOf(view, view.seat);
      const by = view.turn === view.seat ? words.hand.own : players[view.turn ?? 0].name;
      if (card) return show({ card, by, line, wild });
      const previous = view.played.at((view.turn ?? 0) - 1)?.at(-1);
      const last = view.turn !== null && previous === lastPlayed?.card.id ? lastPlayed : null;
      show(last && { ...last, by: words.hand.lastPlayed, line: null, spent: true });
    },

    /** @type {(card: Card, by: string) => Promise<void>} */
    async holdUp(card, by) {
      const seen = shown?.card.id === card.id;
      lastPlayed = {
        card,
        by: seen ? words.hand.own : by,
        line: seen ? 0 : null,
        wild: seen ? (shown?.wild ?? null) : null,
      };
      show(lastPlayed, !seen);
      requestAnimationFrame(giveWay);
      if (seen || !element.firstElementChild) return;
      element.classList.add("enlarged");
      await flipFaceUp(element.firstElementChild);
    },

    async putDown() {
      if (!element.classList.contains("enlarged")) return;
      await delay(READING_MS);
      element.classList.remove("enlarged");
      if (shown) show({ ...shown, line: 0 });
    },

    /** @param {string} wild */
    nameWild(wild) {
      if (lastPlayed) lastPlayed.wild = wild;
      show(shown && { ...shown, wild });
    },

    giveWaySoon,
    nextLine: () => show(shown && { ...shown, line: (shown.line ?? 0) + 1 }),

    destroy() {
      clearTimeout(timer);
      removeEventListener("resize", drag.reset);
    },
  };
}
