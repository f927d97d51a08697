/** What is shown over the board: the cards turning over, the pivot, and a lap's scores. */

import { turnOver } from "../../lib/card.js";
import { h } from "../../lib/dom.js";
import { iconButton } from "../../lib/icons.js";
import { beat } from "../../lib/motion.js";
import { nameTag } from "../../lib/names.js";
import { movementCard } from "./cards.js";
import { meepleIcon } from "./meeples.js";
import { lapTable } from "./scores.js";
import { words } from "./words.js";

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
        boost && h("span", { class: "badge accent" }, words.panel.boost),
      )
    );
  });
  return h("div", { class: "bf-reveal" }, places);
}

/**
 * @param {HTMLElement} overlay
 * @param {HTMLElement} table from `cardsOnTable`
 */
export function turnCardsOver(overlay, table) {
  const cards = [...table.querySelectorAll(".card")];
  for (const card of cards) card.classList.add("face-down");
  return flash(overlay, table, async () => {
    await beat(160);
    await Promise.all(cards.map(turnOver));
    await beat(600);
  });
}

/** @param {HTMLElement} overlay */
export function announcePivot(overlay) {
  const { title, text } = words.pivot;
  return flash(overlay, h("p", { class: "bf-banner" }, h("b", {}, title), text), () => beat(1100));
}

/**
 * @param {number} lap
 * @param {import("./types.js").LapScore[]} scores
 * @param {string[]} names
 * @param {(() => void) | null} close
 */
export function receipt(lap, scores, names, close) {
  const button = close && iconButton("close", words.scores.close, close);
  button?.setAttribute("data-key", "close-scores");
  return h("div", { class: "bf-receipt" }, lapTable(lap, scores, names), button);
}

/**
 * The log and the live region say the same, so a screen reader is spared this.
 * @param {HTMLElement} overlay
 * @param {HTMLElement} content
 * @param {() => Promise<void>} during
 */
async function flash(overlay, content, during) {
  const frame = h("div", { class: "bf-flash", "aria-hidden": true }, content);
  overlay.append(frame);
  await during();
  frame.remove();
}
