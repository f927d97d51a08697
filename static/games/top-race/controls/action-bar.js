/** The buttons beside the hand, which change with the decision, and the choice of a wild's car. */

import { controlButton, moveFocusByArrows } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { icon } from "../../../lib/icons.js";
import { redraw } from "../../../lib/redraw.js";
import { carIcon } from "../../../road/index.js";
import { createLadder } from "../auction/bid-buttons.js";
import { carsOf, carTag } from "../icons.js";
import { desk as slipDesk } from "../money/bet-slip.js";
import { desk as marketDesk } from "../money/market.js";
import { words } from "../words.js";

/** @import {Prompt, TableHost} from "../../../table/contract.js" */
/** @import {Turn} from "./turn.js" */
/** @import {Choice, Gestures, View} from "../types.js" */

/**
 * @param {TableHost} host
 * @param {Gestures} on
 * @param {() => void} putBack
 */
export function createDesk(host, on, putBack) {
  const element = h("div", { class: "tr-action-bar" });
  const group = { role: "group", "aria-label": words.move.wilds, onkeydown: moveFocusByArrows };
  const wilds = h("div", { class: "tr-wild-picker tr-car-picker", hidden: true, ...group });
  const ladder = createLadder(host, on);

  /** @type {(view: View, turn: Turn, choice: Choice) => (Element | false)[]} */
  function turnButtons(view, { targets, commit, wilds, card, car }, choice) {
    const ready =
      targets.find(({ key }) => key === choice.target || targets.length === 1) ?? commit;
    const { chooseCar, chooseEffect, chooseFlag } = words.move;
    const wanted = wilds.length ? chooseCar : card?.pair.length ? chooseEffect : chooseFlag;
    // Zoomed in on its flags, the car that is to move may be out of sight.
    const mover = car !== null && !wilds.length && !card?.pair.length && carTag(car);
    return [
      !view.card && controlButton("put-back", [icon("undo"), words.hand.putBack], putBack),
      controlButton(
        "commit",
        ready?.label ?? [mover, wanted],
        ready && (() => on.send(ready.actions)),
        {
          class: `button ${ready ? "primary" : "tr-placeholder"}`,
        },
      ),
    ];
  }

  /** @param {Turn} turn */
  function showWilds({ wilds: cars, wild }) {
    wilds.hidden = !cars.length;
    redraw(wilds, [cars, wild], () =>
      cars.map((car, index) =>
        controlButton(
          car,
          [carIcon(car), h("small", {}, words.car(car))],
          () => on.choose({ car, target: undefined }),
          { "aria-pressed": car === wild, "data-autofocus": index === 0 },
        ),
      ),
    );
  }

  /**
   * @type {(view: View, prompt: Prompt | null, turn: Turn, choice: Choice) => string}
   * @returns which desk it is
   */
  function show(view, prompt, turn, choice) {
    const { phase } = view;
    showWilds(turn);
    if (host.mode === "play" && phase === "auction") {
      redraw(element, phase, () => ladder.element);
      ladder.show(view, prompt, choice.amount);
      return phase;
    }
    const sealedDesk = phase === "bet" ? slipDesk : phase === "trade" && marketDesk;
    if (host.mode === "play" && sealedDesk) {
      const facts = [phase, view.me, view.order, prompt?.id, choice];
      redraw(element, facts, () => sealedDesk(view, prompt, choice, on));
      return phase;
    }
    if (prompt && turn.card) {
      redraw(element, [turn, choice, prompt.id], () => turnButtons(view, turn, choice));
    } else {
      redraw(element, [carsOf(view, view.seat), view.seat, view.cash], () => purse(view));
    }
    return "race";
  }

  return { element, wilds, show };
}

/** @param {View} view */
function purse(view) {
  const cars = carsOf(view, view.seat);
  /** @type {(term: string, value: Element[] | string) => Element} */
  const entry = (term, value) =>
    h("div", {}, h("dt", { class: "eyebrow" }, term), h("dd", { class: "numeral" }, value));
  return h(
    "dl",
    { class: "tr-own-summary" },
    cars.length > 0 && entry(words.status.yourCars, cars.map(carTag)),
    entry(words.status.yourCash, words.money(view.cash[view.seat ?? 0])),
  );
}
