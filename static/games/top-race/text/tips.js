/** The tips that a new player sees, by kind of decision. */

import { formatMoney, gettext } from "../../../lib/i18n.js";

/** @type {Record<string, (view: import("../types.js").View) => string>} */
export const TIPS = {
  look: () =>
    gettext("The richest player wins. You will buy cars, and these cards will move them."),
  auction: ({ payouts }) =>
    gettext("Bid for a car that your cards move far: its owner can win {prize}.", {
      prize: formatMoney(payouts.prizes[0]),
    }),
  reserved: () =>
    gettext("Everybody must own a car, so the last ones are kept for those who have none."),
  play: ({ options }) =>
    options.stockmarket
      ? gettext(
          "The richest player wins. A card moves every car on it: help those you hold shares in.",
        )
      : gettext("Pick a card. It moves every car on it, top to bottom, whoever owns them."),
  rival: () =>
    gettext("You drive rivals’ cars too. Pick a white flag that does this one little good."),
  blocked: () => gettext("Cars cannot jump each other. The road is blocked, so steps are lost."),
  move: () =>
    gettext("Pick a white flag to drive there. On a narrow road, you block the cars behind."),
  wild: () => gettext("The white car is wild: pick the car that gets its steps."),
  special: () =>
    gettext("Pick the leading car to force it off, or a flag to bring the other car up."),
  bet: ({ odds }) =>
    odds
      ? gettext(
          "Back a car in secret. If it wins, your bet pays as many times over as its place is now.",
        )
      : gettext("Back a car in secret. The slip shows what you win or lose for its final place."),
  trade: ({ prices }) =>
    prices
      ? gettext(
          "Buy two shares and sell two, at today’s prices. Each pays the prize for its car’s final place.",
        )
      : gettext("Buy two shares and sell two. Each pays the prize for its car’s final place."),
};

/**
 * The kind of tip that suits what the player is looking at.
 * @type {(view: import("../types.js").View, turn: import("../controls/turn.js").Turn) => string}
 */
export function tipFor({ phase, auction, cars, seat }, { targets, wildMoves, car, blocked }) {
  if (auction?.fixed_price) return "reserved";
  if (targets[0]?.leader) return "special";
  if (blocked) return "blocked";
  if (car && targets.length) return [seat, null].includes(cars[car].owner) ? "move" : "rival";
  return wildMoves.length ? "wild" : phase;
}
