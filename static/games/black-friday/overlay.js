/** What flashes up over the board: the cards turning over, and the pivot. */

import { flipFaceUp } from "../../lib/card.js";
import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { delay } from "../../lib/motion.js";
import { nameTag } from "../../lib/names.js";
import { movementCard } from "./pieces/cards.js";
import { meepleIcon } from "./pieces/meeples.js";

const FACE_DOWN_MS = 160;
const READING_MS = 1200;
const BANNER_MS = 2300;

/**
 * Everybody's card, side by side.
 * @param {{cards: (number | null)[], boosted: number[]}} reveal
 * @param {number[]} boosts
 * @param {string[]} names
 */
export function cardsOnTable({ cards, boosted }, boosts, names) {
  const places = cards.map((card, seat) => {
    const boost = boosted.includes(seat);
    return (
      card &&
      h(
        "div",
        {},
        movementCard(card, boosts, { class: boost ? "boosted" : "unboosted" }),
        h("span", { class: "bf-who" }, meepleIcon(seat), nameTag(names[seat])),
        boost && h("span", { class: "badge accent" }, gettext("Boost")),
        !boost &&
          card <= boosts.length &&
          h("span", { class: "badge" }, pgettext("card", "Matched")),
      )
    );
  });
  return h("div", { class: "bf-reveal" }, places);
}

/**
 * They stay up until `clearCards`.
 * @param {HTMLElement} overlay
 * @param {HTMLElement} table from `cardsOnTable`
 */
export async function turnCardsOver(overlay, table) {
  const cards = [...table.querySelectorAll(".card")];
  for (const card of cards) card.classList.add("face-down");
  showFlash(overlay, table);
  await delay(FACE_DOWN_MS);
  await Promise.all(cards.map(flipFaceUp));
}

/** @param {HTMLElement} overlay */
export const clearCards = (overlay) => removeFlash(overlay, READING_MS);

/** @param {HTMLElement} overlay */
export function announcePivot(overlay) {
  const [title, text] = [gettext("About turn!"), gettext("Hands refill. Race back to the start.")];
  showFlash(overlay, h("p", { class: "bf-banner" }, h("b", {}, title), text));
  return removeFlash(overlay, BANNER_MS);
}

/**
 * The log and the live region say the same, so a screen reader is spared this.
 * @type {(overlay: HTMLElement, content: HTMLElement) => void}
 */
const showFlash = (overlay, content) =>
  overlay.append(h("div", { class: "bf-flash", "aria-hidden": true }, content));

/** @type {(overlay: HTMLElement, after: number) => Promise<void>} */
async function removeFlash(overlay, after) {
  await delay(after);
  overlay.querySelector(".bf-flash")?.remove();
}
