/** What the button that commits says and sends, in a turn in steps. */

import { gettext, ngettext } from "../../../lib/i18n.js";
import {
  odds,
  priceLabel,
  reactionDetail,
  reactionOutlook,
  reactionTitle,
} from "../text/previews.js";
import { cardName, sentences } from "../text/terms.js";
import { acceleration, forecastOf, outcomeOf, SPIN_WARNING } from "./outcome.js";

/** @import {Resolved} from "./steps.js" */
/** @import {Action, Offer, View} from "../types.js" */

/** @type {Record<string, (action: Action, preview: any) => string>} */
const TITLES = {
  adrenaline: () => gettext("Take +1 first"),
  direct: ({ card }, { speed }) =>
    gettext("Play {card}: speed {speed}", { card: cardName(card), speed: speed[0] }),
  surge: (_, { speed }) => gettext("Surge to {speed}", { speed: speed[0] }),
  cool: ({ count }) => gettext("Cool {count}", { count }),
  calm: ({ count }) => gettext("Calm {count}", { count }),
  scrap: (_, { count }) => ngettext("Scrap {count} card", "Scrap {count} cards", count),
  salvage: ({ card }) => gettext("Salvage {card}", { card: cardName(card) }),
};

/** @type {(resolved: Resolved, view: View, canAvoidSpin: boolean) => Offer} */
export function offerOf(resolved, view, canAvoidSpin) {
  const { choice, movement } = resolved;
  const { action, preview } = choice;
  if (action.type === "end_turn") return endOfTurn(resolved, view, canAvoidSpin);
  if (action.type === "accelerate") return acceleration(action, preview, preview.spend ?? 0);
  const forecast = forecastOf(movement.preview);
  const moves = ["adrenaline", "direct", "surge"].includes(action.type);
  const givesUpAdrenaline =
    !moves &&
    view.adrenaline.includes(view.seat) &&
    !view.me.turn.adrenaline &&
    !view.me.turn.reacted;
  return {
    action,
    forecast,
    title: TITLES[action.type](action, preview),
    detail: moves ? priceLabel(preview, preview.spend ?? 0) : gettext("Your turn goes on"),
    outlook: sentences(
      movement === choice ? odds(preview) : gettext("Speed {speed}.", { speed: view.speed }),
      preview.tow && gettext("You could slipstream from there."),
      givesUpAdrenaline && gettext("This gives up adrenaline’s +1."),
    ),
    warning: forecast.spin === 1 && movement === choice && canAvoidSpin && SPIN_WARNING,
    turboLeft: outcomeOf(movement).turbo[0],
  };
}

/** @type {(resolved: Resolved, view: View, canAvoidSpin: boolean) => Offer} */
function endOfTurn({ selection, choice: { action, preview } }, { me }, canAvoidSpin) {
  const discard = selection.discard.map((place) => me.hand[place]);
  const refresh = selection.refresh.map((place) => preview.refreshable[place]);
  const forecast = forecastOf(preview);
  const draw = preview.finishes ? 0 : Math.max(preview.room + discard.length, 0);
  return {
    action: { ...action, discard, refresh },
    forecast,
    title: reactionTitle(action, preview),
    detail: reactionDetail({ ...preview, discard: discard.length, draw }),
    outlook: reactionOutlook({ ...preview, corners: forecast.corners }),
    warning: preview.spin && canAvoidSpin && SPIN_WARNING,
    turboLeft: preview.turbo - discard.filter((card) => card === "turbo").length,
  };
}
