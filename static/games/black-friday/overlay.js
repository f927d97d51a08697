/** Everybody's cards, turning over together. */

import { flipFaceUp } from "../../lib/card.js";
import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { delay } from "../../lib/motion.js";
import { nameTag } from "../../lib/names.js";
import { playSound } from "../../sound/sounds.js";
import { movementCard } from "./pieces/cards.js";
import { meepleIcon } from "./pieces/meeples.js";

const FACE_DOWN_MS = 160;
const READING_MS = 1200;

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
 * They stay up until `clearCards`. The log says the same, so a screen reader is spared them.
 * @param {HTMLElement} overlay
 * @param {HTMLElement} table from `cardsOnTable`
 */
export function layOutCards(overlay, table) {
  overlay.append(h("div", { class: "bf-flash", "aria-hidden": true }, table));
}

/** @param {Element} holder of cards that have just been drawn */
export async function turnCardsOver(holder) {
  const cards = [...holder.querySelectorAll(".card")];
  for (const card of cards) card.classList.add("face-down");
  await delay(FACE_DOWN_MS);
  playSound("card");
  await Promise.all(cards.map(flipFaceUp));
}

/** @param {HTMLElement} overlay */
export async function clearCards(overlay) {
  await delay(READING_MS);
  overlay.querySelector(".bf-flash")?.remove();
}
