/** Each player's chips, cards and score. */

import { labelled } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { nameTag, seatColour } from "../../lib/names.js";
import { CARDS, movementCard } from "./cards.js";
import { COLOURS, chipCount } from "./chips.js";
import { meepleIcon } from "./meeples.js";
import { scoringGuide } from "./scores.js";
import { words } from "./words.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function drawPanel(scene) {
  const shoppers = scene.view.seats.map((_, seat) => drawShopper(scene, seat));
  return h(
    "div",
    { class: "bf-panel" },
    h("ul", { class: "bf-shoppers", "aria-label": words.panel.players }, shoppers),
    scoringGuide(scene.view.guide),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function drawShopper(scene, seat) {
  const { score, points, hand, chips } = scene.view.seats[seat];
  return h(
    "li",
    { class: seat === scene.seat ? "mine" : null, style: { "--seat": seatColour(seat) } },
    h(
      "span",
      { class: "bf-who" },
      meepleIcon(seat),
      nameTag(scene.players[seat].name),
      scene.view.waiting.includes(seat) &&
        labelled("bf-choosing", words.panel.choosing, icon("clock")),
    ),
    labelled("bf-score numeral", words.panel.score(score), score),
    labelled(
      "bf-haul",
      words.haul(chips),
      COLOURS.map((colour) => chipCount(colour, chips[colour])),
    ),
    labelled(
      "bf-pips",
      words.panel.hand(hand),
      CARDS.map((card) => h("i", { class: hand.includes(card) ? null : "spent" }, card)),
    ),
    h("span", { class: "bf-basket" }, words.panel.basket(points)),
    status(scene.view, seat),
  );
}

/**
 * The card in front of a player: face down while it is sealed.
 * @param {Scene["view"]} view
 * @param {number} seat
 */
function status(view, seat) {
  const { card, boosted, home_turn } = view.seats[seat];
  if (home_turn) return labelled("bf-status home", words.panel.home, icon("flag"));
  const sealed = view.choosers.includes(seat) && !view.waiting.includes(seat);
  if (!card && !sealed) return h("span", { class: "bf-status" });
  const label = card ? words.panel.played(card, boosted) : words.panel.chosen;
  const look = { class: boosted ? "boosted" : "" };
  return labelled("bf-status", label, movementCard(card, view.guide.boosts, look));
}
