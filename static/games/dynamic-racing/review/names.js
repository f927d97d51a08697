/** What each of Dynamic Racing's moves is called. */

import { formatList, gettext, pgettext } from "../../../lib/i18n.js";
import { SYMBOLS } from "../garage/symbols.js";
import { cardName, cardSum, gearName, labels } from "../text/terms.js";

/** @import {Action} from "../types.js" */

/** A speed card's bare number would be taken for a count. @param {string[]} cards */
export const cardObjects = (cards) =>
  formatList(
    cards.map((card) =>
      // Translators: a speed card as a direct object, as in "Discard the 1".
      /^\d$/.test(card) ? pgettext("speed card", "the {speed}", { speed: card }) : cardName(card),
    ),
  );

/** @param {Action} action */
const adrenalineOf = ({ adrenaline }) => adrenaline && gettext("Take +1");

/** @param {Action} action */
const coolingOf = ({ cool }) => cool && gettext("Cool {count}", { count: cool });

/** @param {string[]} cards */
const discarding = (cards) => gettext("Discard {cards}", { cards: cardObjects(cards) });

/** @param {string[]} cards */
const refreshing = (cards) => gettext("Refresh {cards}", { cards: cardObjects(cards) });

/** @param {Action} action */
function ending(action) {
  const { slipstream, discard, refresh } = action;
  const parts = labels(
    adrenalineOf(action),
    coolingOf(action),
    slipstream === true && pgettext("button", "Slipstream"),
    slipstream > 1 && gettext("Slipstream {count}", { count: slipstream }),
    discard?.length && discarding(discard),
    refresh?.length && refreshing(refresh),
  );
  return parts || gettext("End turn");
}

/** @type {Record<string, (action: Action) => string>} */
const NAMES = {
  pick: ({ card }) => cardName(card),
  plan: ({ gear, cards }) => labels(gearName(gear), cardSum(cards)),
  speed: ({ speed }) => gettext("Speed {speed}", { speed }),
  react: ending,
  end_turn: ending,
  adrenaline: () => gettext("Take +1"),
  accelerate: (action) => labels(adrenalineOf(action), coolingOf(action), gettext("Accelerate")),
  direct: (action) =>
    labels(adrenalineOf(action), gettext("Play {upgrade}", { upgrade: cardName(action.card) })),
  surge: (action) => labels(adrenalineOf(action), SYMBOLS.surge.title, cardName(action.card)),
  cool: ({ count }) => gettext("Cool {count}", { count }),
  calm: ({ count }) => gettext("Calm {count}", { count }),
  scrap: () => gettext("Scrap now"),
  salvage: ({ card }) => gettext("Salvage {card}", { card: cardObjects([card]) }),
  discard: ({ card }) => discarding([card]),
  refresh: ({ card }) => refreshing([card]),
};

/** @type {import("./outcome.js").Review["nameMove"]} */
export const nameMove = ({ action }) => NAMES[action.type](action);
