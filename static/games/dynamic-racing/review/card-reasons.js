/** The reasons that lie in the cards: what is played, kept, discarded or drafted. */

import { gettext, ngettext } from "../../../lib/i18n.js";
import { placesOf } from "../cockpit/hand.js";
import { upgradeEffects } from "../garage/explanation.js";
import { cardObjects } from "./names.js";
import { cornerAfter } from "./outcome.js";

/** @import {Difference} from "../../../table/contract.js" */
/** @import {Action, Choice} from "../types.js" */
/** @import {Position} from "./outcome.js" */
/** @typedef {(better: Action, worse: Action, position: Position) => Difference | false} Comparison */

const WEIGHTS = { stress: 1.1, turbo: 1.3, discard: 0.4, salvage: 0.5 };
const SLOW_CARDS = ["0", "1", "2"];
const FAST_CARDS = ["4", "5"];
/** A corner within so many spaces is likely to be reached next round. */
const NEAR_CORNER = 7;

/** The cards of `some` that `others` does not have. @type {(some: string[], others: string[]) => string[]} */
function beyond(some, others) {
  const shared = placesOf(others, some);
  return some.filter((_, place) => !shared.includes(place));
}

/** @type {(cards: string[], card: string) => number} */
const countOf = (cards, card) => cards.filter((each) => each === card).length;

/** @type {(action: Action) => string[]} */
const discardsOf = ({ type, card, discard = [] }) => (type === "discard" ? [card] : discard);

/** @param {string[]} cards */
const discardText = (cards) =>
  ngettext(
    "This swaps {cards} for a fresh card.",
    "This swaps {cards} for fresh cards.",
    cards.length,
    { cards: cardObjects(cards) },
  );

/** @param {string[]} cards */
const keepText = (cards) =>
  gettext("This keeps {cards} in your hand for a later round.", { cards: cardObjects(cards) });

/** @param {string} card */
const salvageText = (card) =>
  gettext("This shuffles {card} back into your deck, to be drawn sooner.", {
    card: cardObjects([card]),
  });

/** What a step that does not drive the car does. @type {(choice: Choice, position: Position) => string} */
export function stepEffect({ action, preview }, { view }) {
  const { type, card, count } = action;
  const args = { count };
  switch (type) {
    case "pick":
      return upgradeEffects(view.designs[card]);
    case "cool":
      return count
        ? gettext("This cools {count} Turbo first.", args)
        : gettext("This gives up the cooling.");
    case "calm":
      return count
        ? gettext("This gets {count} Stress out of your hand.", args)
        : gettext("This keeps the Stress in your hand.");
    case "scrap":
      return ngettext(
        "This scraps {count} card now, so that you see it before the turn ends.",
        "This scraps {count} cards now, so that you see them before the turn ends.",
        preview.count,
      );
    case "salvage":
      return salvageText(card);
    case "refresh":
      return gettext("This puts {card} on top of your deck, to be drawn again.", {
        card: cardObjects([card]),
      });
    default:
      return discardText([card]);
  }
}

/** @type {Comparison} */
function stress({ cards: better = [] }, { cards: worse = [] }) {
  const [more, fewer] = [better, worse].map((cards) => countOf(cards, "stress"));
  return (
    more > fewer && {
      weight: WEIGHTS.stress * (more - fewer),
      better: gettext("This gets {count} Stress out of your hand.", { count: more }),
      worse: gettext("This leaves Stress in your hand, where it takes the place of a useful card."),
    }
  );
}

/** @type {Comparison} */
function discards(better, worse, position) {
  const [ours, theirs] = [better, worse].map(discardsOf);
  const [dropped, kept] = [beyond(ours, theirs), beyond(theirs, ours)];
  // While the turn is open, a card can still be discarded.
  const ends = (/** @type {Action} */ { type }) => type === "react" || type === "end_turn";
  if (kept.length && ends(better))
    return {
      weight: WEIGHTS.discard * kept.length + WEIGHTS.turbo * countOf(kept, "turbo"),
      better: keepText(kept),
      worse: gettext("This throws away {cards}.", { cards: cardObjects(theirs) }),
    };
  return (
    dropped.length > 0 &&
    ends(worse) && {
      weight: WEIGHTS.discard * dropped.length,
      better: discardText(ours),
      worse: holdText(dropped, position),
    }
  );
}

/** @type {(cards: string[], position: Position) => string} */
function holdText(cards, position) {
  const { cars, seat } = position.view;
  const next = cornerAfter(cars[seat].position, position);
  const args = { cards: cardObjects(cards), limit: next?.limit ?? 0 };
  const near = next && next.distance <= NEAR_CORNER;
  if (!near && cards.every((card) => SLOW_CARDS.includes(card)))
    return gettext("This holds on to {cards}, though the road ahead calls for speed.", args);
  if (near && cards.every((card) => FAST_CARDS.includes(card) && Number(card) >= next.limit))
    return gettext("This holds on to {cards}, with the limit-{limit} corner just ahead.", args);
  return gettext("This holds on to {cards}, so you draw fewer fresh cards.", args);
}

/** @type {Comparison} */
const salvage = (better, worse) =>
  better.type === "salvage" &&
  worse.type === "end_turn" && {
    weight: WEIGHTS.salvage,
    better: salvageText(better.card),
    worse: gettext("This ends the turn with a Salvage unused."),
  };

/** Two plans that drive alike differ only in what they leave in the hand. @type {Comparison} */
function keptCards({ cards: better = [], gear }, { cards: worse = [], gear: otherGear }) {
  const [kept, otherKept] = [beyond(worse, better), beyond(better, worse)];
  return (
    gear === otherGear &&
    kept.length > 0 &&
    otherKept.length > 0 && { weight: 0, better: keepText(kept), worse: keepText(otherKept) }
  );
}

/** @type {(better: Choice, worse: Choice, position: Position) => (Difference | false)[]} */
export const cardDifferences = (better, worse, position) =>
  [stress, discards, salvage, keptCards].map((compare) =>
    compare(better.action, worse.action, position),
  );
