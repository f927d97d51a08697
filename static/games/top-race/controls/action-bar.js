/** The bar beside the hand, which holds the controls of the current decision. */

import { h } from "../../../lib/dom.js";
import { formatMoney, gettext } from "../../../lib/i18n.js";
import { redraw } from "../../../lib/redraw.js";
import { createBidButtons } from "../auction/bid-buttons.js";
import { isFirstLook, mustGetReady, readyButton } from "../auction/first-look.js";
import { carTag } from "../icons.js";
import { betControls } from "../money/bet-controls.js";
import { marketControls } from "../money/market.js";
import { carsOf } from "../selectors.js";
import { cardButtons } from "./card-buttons.js";

/** @import {Prompt, TableHost} from "../../../table/contract.js" */
/** @import {Handlers, Scene, Selection} from "../types.js" */
/** @import {Turn} from "./turn.js" */

/**
 * @param {TableHost} host
 * @param {Handlers} on
 */
export function createActionBar(host, on) {
  const element = h("div", { class: "tr-action-bar" });
  const bidButtons = createBidButtons(host, on);

  /**
   * Returns which controls it shows, by which the stylesheet lays out the table.
   * @type {(scene: Scene, prompt: Prompt | null, turn: Turn, selection: Selection) => string}
   */
  function render(scene, prompt, turn, selection) {
    const { view } = scene;
    const { phase } = view;
    if (isFirstLook(scene)) {
      const asked = mustGetReady(scene);
      redraw(element, asked, () => readyButton(asked && host.ready));
      return "look";
    }
    if (host.mode === "play" && phase === "auction") {
      redraw(element, phase, () => bidButtons.element);
      bidButtons.render(view, prompt, selection.amount);
      return phase;
    }
    if (host.mode === "play" && (phase === "bet" || phase === "trade")) {
      const controls = phase === "bet" ? betControls : marketControls;
      const facts = [phase, view.me, view.order, prompt?.id, selection];
      redraw(element, facts, () => controls(scene, prompt, selection, on));
      return phase;
    }
    if (prompt && turn.card) {
      redraw(element, [turn, selection, prompt.id], () => cardButtons(prompt, turn, selection, on));
    } else {
      const [cars, cash] = [carsOf(view, view.seat), view.me?.cash ?? view.cash[view.seat ?? 0]];
      redraw(element, [cars, cash], () => ownSummary(cars, cash));
    }
    return "race";
  }

  return { element, render };
}

/**
 * The player's cars and cash, which fill the bar while there is nothing to press.
 * @type {(cars: string[], cash: number) => Element}
 */
function ownSummary(cars, cash) {
  /** @type {(term: string, value: Element[] | string) => Element} */
  const entry = (term, value) =>
    h("div", {}, h("dt", { class: "eyebrow" }, term), h("dd", { class: "numeral" }, value));
  return h(
    "dl",
    { class: "tr-own-summary" },
    cars.length > 0 && entry(gettext("Your cars"), cars.map(carTag)),
    entry(gettext("Your cash"), formatMoney(cash)),
  );
}
