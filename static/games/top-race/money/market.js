/** The stock market's controls: buy two shares, sell two, and confirm. */

import { controlButton, moveFocusByArrows } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { formatNumber, gettext, pgettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { carTag } from "../icons.js";
import { carObject, placeLabel, shareList } from "../text/cars.js";
import { formatShortMoney, tradeCost } from "../text/money.js";

/** @import {Action, Prompt} from "../../../table/contract.js" */
/** @import {Handlers, Scene, Selection, View} from "../types.js" */
/** @typedef {Record<string, number>} Changes by car: shares bought, or if negative, sold */

/** The two buttons of a holding. */
const BUY = {
  key: "up",
  change: 1,
  text: pgettext("shares", "Buy"),
  // Translators: buys one share in that car.
  label: (/** @type {string} */ car_object) => gettext("Buy {car_object}", { car_object }),
};
const SELL = {
  key: "down",
  change: -1,
  text: pgettext("shares", "Sell"),
  // Translators: sells one share in that car.
  label: (/** @type {string} */ car_object) => gettext("Sell {car_object}", { car_object }),
};

/** @type {(scene: Scene, prompt: Prompt | null, selection: Selection, on: Handlers) => Element} */
export function marketControls({ view }, prompt, selection, on) {
  const sealed = view.me?.sealed;
  const hinted = selection.hintedTrade ? changesOf(selection.hintedTrade) : {};
  const draft = sealed ? changesOf(sealed) : (selection.trade ?? hinted);
  const legalTrades = prompt?.actions.map(changesOf) ?? [];
  const index = legalTrades.findIndex((trade) => isPartOf(draft, trade) && isPartOf(trade, draft));
  const action = prompt?.actions[index];
  const cost = prompt?.previews[index]?.cost;

  /** @type {(car: string, direction: typeof BUY) => Element} */
  function stepButton(car, { key, change, text, label }) {
    const trade = { ...draft, [car]: (draft[car] ?? 0) + change };
    const possible = legalTrades.some((legal) => isPartOf(trade, legal));
    return controlButton(
      `${car}-${key}`,
      [icon(change > 0 ? "up" : "down"), h("small", {}, text)],
      possible && (() => on.select({ trade })),
      { "aria-label": label(carObject(car)), "data-autofocus": true },
    );
  }

  const holdings = view.order.map((car) =>
    h("div", { class: "tr-holding" }, [
      stepButton(car, BUY),
      holdingCount(view, car, draft[car] ?? 0),
      stepButton(car, SELL),
    ]),
  );
  // Translators: the secret trade has been sent.
  const label = sealed ? pgettext("trade", "Sealed") : gettext("OK");
  return h(
    "div",
    { class: "tr-market", role: "group", "aria-label": gettext("Stock market") },
    h("div", { class: "tr-holdings", onkeydown: moveFocusByArrows }, holdings),
    h(
      "p",
      { id: "tr-trade-summary" },
      tradeSummary(draft, sealed ?? action),
      cost !== undefined && h("b", {}, " ", tradeCost(cost)),
    ),
    controlButton("commit", label, action && (() => on.send([action])), {
      class: "button primary",
      "data-autofocus": true,
      "aria-describedby": "tr-trade-summary",
    }),
  );
}

/**
 * A car, and how many of its shares the player would hold after the trade.
 * @type {(view: View, car: string, change: number) => Element}
 */
function holdingCount(view, car, change) {
  return h(
    "div",
    { class: "tr-holding-count", "data-sign": Math.sign(change) },
    h("small", {}, view.prices?.[car] ? formatShortMoney(view.prices[car]) : placeLabel(view, car)),
    carTag(car),
    h(
      "span",
      { class: "numeral" },
      (view.me?.shares?.[car] ?? 0) + change,
      change !== 0 && h("small", {}, formatNumber(change, { signDisplay: "always" })),
    ),
  );
}

/** @type {(draft: Changes, complete: Action | undefined) => string} */
function tradeSummary(draft, complete) {
  if (!complete) {
    const args = { bought: countShares(draft, BUY), sold: countShares(draft, SELL) };
    // Translators: how many of the two shares to buy, and of the two to sell, are selected so far.
    return gettext("Buy {bought}/2, sell {sold}/2", args);
  }
  if (!complete.buy.length) return gettext("No trade is possible");
  const args = { bought_object: shareList(complete.buy), sold_object: shareList(complete.sell) };
  // Translators: each placeholder names two shares: "Red and Blue", or "2 Red".
  return gettext("Buy {bought_object}, sell {sold_object}", args);
}

/** @param {Action} trade */
function changesOf({ buy, sell }) {
  /** @type {Changes} */
  const changes = {};
  for (const car of buy) changes[car] = (changes[car] ?? 0) + 1;
  for (const car of sell) changes[car] = (changes[car] ?? 0) - 1;
  return changes;
}

/**
 * Whether `whole` makes every change of `part`: in the same direction, and at least as large.
 * @type {(part: Changes, whole: Changes) => boolean}
 */
const isPartOf = (part, whole) =>
  Object.entries(part).every(([car, change]) => !change || (whole[car] ?? 0) / change >= 1);

/** @type {(draft: Changes, direction: typeof BUY) => number} */
const countShares = (draft, direction) =>
  Object.values(draft).reduce((sum, change) => sum + Math.max(0, change * direction.change), 0);
