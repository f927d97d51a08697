/** The stock market's panel: two shares up, two down, and OK. */

import { controlButton, moveFocusByArrows } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { icon } from "../../../lib/icons.js";
import { ordinal } from "../../../lib/words.js";
import { carTag } from "../icons.js";
import { words } from "../words.js";

/** @import {Action, Prompt} from "../../../table/contract.js" */
/** @import {Choice, Gestures, View} from "../types.js" */
/** @typedef {Record<string, number>} Changes */

/** @param {Action} trade */
function changesOf({ buy, sell }) {
  /** @type {Changes} */
  const changes = {};
  for (const car of buy) changes[car] = (changes[car] ?? 0) + 1;
  for (const car of sell) changes[car] = (changes[car] ?? 0) - 1;
  return changes;
}

/** @type {(draft: Changes, whole: Changes) => boolean} */
const isPartOf = (draft, whole) =>
  Object.entries(draft).every(([car, by]) => !by || (whole[car] ?? 0) / by >= 1);

/** @type {(draft: Changes, sign: number) => number} */
const total = (draft, sign) =>
  Object.values(draft).reduce((sum, by) => sum + Math.max(0, by * sign), 0);

/** @type {(view: View, prompt: Prompt | null, choice: Choice, on: Gestures) => Element} */
export function desk(view, prompt, choice, on) {
  const sealed = view.me?.sealed;
  const hinted = choice.hint ? changesOf(choice.hint) : {};
  const draft = sealed ? changesOf(sealed) : (choice.trade ?? hinted);
  const trades = prompt?.actions.map(changesOf) ?? [];
  const action = prompt?.actions[trades.findIndex((t) => isPartOf(draft, t) && isPartOf(t, draft))];

  /** @type {(car: string, way: "up" | "down") => Element} */
  function stepper(car, way) {
    const trade = { ...draft, [car]: (draft[car] ?? 0) + (way === "up" ? 1 : -1) };
    const possible = trades.some((whole) => isPartOf(trade, whole));
    const attributes = { "aria-label": words.market[way](car), "data-autofocus": true };
    const face = [icon(way), h("small", {}, words.market.ways[way])];
    return controlButton(
      `${car}-${way}`,
      face,
      possible && (() => on.choose({ trade })),
      attributes,
    );
  }

  const holdings = view.order.map((car, index) => {
    const by = draft[car] ?? 0;
    const held = h(
      "div",
      { class: "tr-holding-count", "data-sign": Math.sign(by) },
      h("small", {}, view.cars[car].place ? words.status.home : ordinal(index + 1)),
      carTag(car),
      h(
        "span",
        { class: "numeral" },
        (view.me?.shares?.[car] ?? 0) + by,
        by !== 0 && h("small", {}, words.signed(by)),
      ),
    );
    return h("div", { class: "tr-holding" }, stepper(car, "up"), held, stepper(car, "down"));
  });
  const settled = sealed ?? action;
  const summary = settled
    ? words.market.trade(settled.buy, settled.sell)
    : words.market.count(total(draft, 1), total(draft, -1));
  const label = sealed ? words.market.sealed : words.market.ok;
  return h(
    "div",
    { class: "tr-market", role: "group", "aria-label": words.market.label },
    h("div", { class: "tr-holdings", onkeydown: moveFocusByArrows }, holdings),
    h("p", { id: "tr-trade-summary" }, summary),
    controlButton("commit", label, action && (() => on.send([action])), {
      class: "button primary",
      "data-autofocus": true,
      "aria-describedby": "tr-trade-summary",
    }),
  );
}
