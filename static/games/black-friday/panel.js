/** Each player's chips, cards and score. */

import { labelledImage } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { nameTag, seatColour } from "../../lib/names.js";
import { movementCard } from "./cards.js";
import { COLOURS, chipCount } from "./chips.js";
import { hasSealed } from "./decision.js";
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
    scoringGuide(words.scores.inBrief(scene.view.guide)),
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
      nameTag(seat === scene.seat ? words.panel.you : scene.players[seat].name),
      scene.view.waiting.includes(seat) &&
        labelledImage("bf-choosing", words.panel.choosing, icon("clock")),
    ),
    labelledImage("bf-score numeral", words.panel.score(score), score),
    labelledImage(
      "bf-haul",
      words.haul(chips),
      COLOURS.map((colour) => chipCount(colour, chips[colour])),
    ),
    labelledImage("bf-pips", words.panel.hand(hand), pips(scene.view, hand)),
    labelledImage("bf-basket", words.panel.basket(points), [
      words.signed(points),
      h("span", {}, ` ${words.panel.thisLap}`),
    ]),
    status(scene.view, seat),
  );
}

/**
 * A place for every number that anybody still holds, so that the hands line up.
 * @param {Scene["view"]} view
 * @param {number[]} hand
 */
function pips({ seats }, hand) {
  const length = Math.max(0, ...seats.flatMap((shopper) => shopper.hand));
  return Array.from({ length }, (_, below) => h("i", {}, hand.includes(below + 1) && below + 1));
}

/**
 * The card in front of a player: face down while it is sealed.
 * @param {Scene["view"]} view
 * @param {number} seat
 */
function status(view, seat) {
  const { card, boosted, home_turn } = view.seats[seat];
  if (home_turn) return labelledImage("bf-status home", words.panel.home, icon("flag"));
  if (!card && !hasSealed(view, seat)) return h("span", { class: "bf-status" });
  const label = card ? words.panel.played(card, boosted) : words.panel.chosen;
  const look = { class: boosted ? "boosted" : "" };
  return labelledImage("bf-status", label, movementCard(card, view.guide.boosts, look));
}
