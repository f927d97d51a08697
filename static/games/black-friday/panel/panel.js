/** Each player's chips, cards and score. */

import { labelledImage } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext, joinWithCommas, ngettext, pgettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { nameTag, seatColour } from "../../../lib/names.js";
import { hasSealed } from "../controls/decision.js";
import { movementCard } from "../pieces/cards.js";
import { COLOURS, chipCount } from "../pieces/chips.js";
import { meepleIcon } from "../pieces/meeples.js";
import { chipList, guideInBrief } from "../text/chips.js";
import { formatGain } from "../text/scores.js";
import { scoringGuide } from "./scores.js";

/** @import { Scene } from "../types.js" */

/** @param {Scene} scene */
export function drawPanel(scene) {
  const shoppers = scene.view.seats.map((_, seat) => drawShopper(scene, seat));
  return h(
    "div",
    { class: "bf-panel" },
    h("ul", { class: "bf-shoppers", "aria-label": gettext("Shoppers") }, shoppers),
    scoringGuide(guideInBrief(scene.view.guide)),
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
    {
      class: seat === (scene.seat ?? scene.followed) ? "mine" : null,
      style: { "--seat": seatColour(seat) },
    },
    h(
      "span",
      { class: "bf-who" },
      meepleIcon(seat),
      seat === scene.seat
        ? h("span", { class: "name" }, gettext("You"))
        : nameTag(scene.players[seat].name),
      scene.view.waiting.includes(seat) &&
        labelledImage("bf-choosing", gettext("Choosing"), icon("clock")),
    ),
    labelledImage("bf-score numeral", gettext("Score {score}", { score }), score),
    labelledImage(
      "bf-haul",
      chipList(chips),
      COLOURS.map((colour) => chipCount(colour, chips[colour])),
    ),
    labelledImage(
      "bf-pips",
      hand.length
        ? gettext("Cards in hand: {cards}", {
            cards: joinWithCommas(hand.map(String)),
          })
        : gettext("No cards in hand"),
      pips(scene.view, hand),
    ),
    labelledImage(
      "bf-basket",
      ngettext("Gifts worth {count} point this lap", "Gifts worth {count} points this lap", points),
      [formatGain(points), h("span", {}, ` ${pgettext("after a number of points", "this lap")}`)],
    ),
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
  if (home_turn) return labelledImage("bf-status home", pgettext("shopper", "Home"), icon("flag"));
  if (!card && !hasSealed(view, seat)) return h("span", { class: "bf-status" });
  const label = card ? playedLabel(card, boosted) : gettext("Has chosen");
  const look = { class: boosted ? "boosted" : "" };
  return labelledImage("bf-status", label, movementCard(card, view.guide.boosts, look));
}

/** @type {(card: number, boosted: boolean) => string} */
const playedLabel = (card, boosted) =>
  boosted ? gettext("Played {card}, with a boost", { card }) : gettext("Played {card}", { card });
