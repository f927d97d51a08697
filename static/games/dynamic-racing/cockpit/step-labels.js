/** What each button of a turn in steps says: the change that pressing it makes to what is selected now. */

import { gettext, ngettext } from "../../../lib/i18n.js";
import { SYMBOLS } from "../garage/symbols.js";
import { coolingChange, coolingTitle, moveChange, priceChange } from "../text/previews.js";
import { cardName } from "../text/terms.js";
import { changeBetween, isRisky } from "./outcome.js";
import { EXTRA_NAMES } from "./reaction.js";

/** @import {Button, Resolved} from "./steps.js" */
/** @import {Extra} from "../types.js" */

/** How many a selection cools or calms. @type {(type: string, resolved: Resolved) => number} */
const countOf = (type, { selection: { step }, ending }) =>
  step?.type === type ? (step.count ?? 0) : ending.preview[type];

/** @type {(button: Button, now: Resolved, next: Resolved) => [title: string, effect: string] | null} those that do not move the car */
function cardWords({ name, card = "", on }, now, next) {
  const [count, most] = [countOf(name, now), now.ending.preview[name]];
  const more = countOf(name, next) - count;
  switch (name) {
    case "refresh":
      return [cardName(card), on ? gettext("off: discard") : gettext("draw it again")];
    case "salvage":
      return [
        gettext("Salvage {card}", { card: cardName(card) }),
        on ? gettext("off: leave it") : gettext("into your deck"),
      ];
    case "scrap":
      return [
        gettext("Scrap now"),
        on ? gettext("off: scrap later") : ngettext("see {count} card", "see {count} cards", most),
      ];
    case "cool":
      return [coolingTitle(count, most), coolingChange(more)];
    case "calm":
      return [
        gettext("Calm {count}", { count }),
        more < 0
          ? gettext("keep {count} Stress", { count: -more })
          : gettext("drop {count} Stress", { count: more }),
      ];
    default:
      return null;
  }
}

/** @type {(button: Button, now: Resolved) => string} */
function moveTitle({ name, card = "" }, { selection }) {
  if (name === "direct") return cardName(card);
  if (name === "surge") return SYMBOLS.surge.title;
  if (name === "slipstream" && selection.slipstream)
    return gettext("Slipstream {count}", { count: selection.slipstream });
  return EXTRA_NAMES[/** @type {keyof typeof EXTRA_NAMES} */ (name)];
}

/** @type {(button: Button, now: Resolved, next: Resolved) => Extra} */
export function describeExtra(button, now, next) {
  const { name, key, on } = button;
  const change = changeBetween(now.movement, next.movement);
  const risky = isRisky(change, on);
  const words = cardWords(button, now, next);
  if (!words) {
    const goesOff = on && !(name === "slipstream" && next.selection.slipstream);
    return {
      name,
      key,
      on,
      risky,
      title: moveTitle(button, now),
      effect: [moveChange(change, goesOff), priceChange(change)],
    };
  }
  const minor = name !== "refresh";
  if (next.choice.action.type === "adrenaline") {
    return {
      name,
      key,
      on,
      minor,
      risky: false,
      title: words[0],
      effect: [gettext("after taking the +1")],
    };
  }
  // A step that is selected in place of a move or a slipstream undoes that.
  const moves = Boolean(change.spaces || change.draws);
  const costs = change.turbo.some(Boolean) || change.risk !== change.riskBefore;
  const effect = [
    words[1],
    ...(moves ? [moveChange(change, false)] : []),
    ...(costs ? [priceChange(change)] : []),
  ];
  return { name, key, on, minor, risky: costs && risky, title: words[0], effect };
}
