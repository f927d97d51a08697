/** The controls for placing a bet: the slip, a button for each car, and one to confirm. */

import { controlButton, moveFocusByArrows } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { carTag } from "../icons.js";
import { holderTag } from "../panel/race-order.js";
import { carObject, placeLabel } from "../text/cars.js";
import { betSlip } from "./bet-slip.js";

/** @import {Prompt} from "../../../table/contract.js" */
/** @import {Handlers, Scene, Selection} from "../types.js" */

/** @type {(scene: Scene, prompt: Prompt | null, selection: Selection, on: Handlers) => Element} */
export function betControls(scene, prompt, selection, on) {
  const { view } = scene;
  const sealed = view.me?.sealed;
  const selectedCar = sealed?.car ?? selection.car;
  /** @param {string} [car] */
  const betOn = (car) => prompt?.actions.find((action) => action.car === car);
  const carButtons = view.order.map((car) =>
    controlButton(
      car,
      [
        carTag(car),
        h(
          "small",
          {},
          placeLabel(view, car),
          view.odds?.[car] && h("b", {}, ` ×${view.odds[car]}`),
        ),
        holderTag(scene, car),
      ],
      betOn(car) && (() => on.select({ car })),
      { "aria-pressed": car === selectedCar, "data-autofocus": true },
    ),
  );
  const action = betOn(selectedCar);
  const group = { role: "group", "aria-label": gettext("The car to bet on") };
  return h(
    "div",
    { class: "tr-betting" },
    betSlip(view.payouts, [...(view.me?.bets ?? []), selectedCar], {
      currentRow: view.bets_placed,
      odds: [...(view.me?.bet_odds ?? []), view.odds?.[selectedCar]],
    }),
    h("div", { class: "tr-car-picker", ...group, onkeydown: moveFocusByArrows }, carButtons),
    controlButton(
      "commit",
      commitLabel(selectedCar, Boolean(sealed)),
      action && (() => on.send([action])),
      { class: `button ${selectedCar ? "primary" : "tr-placeholder"}` },
    ),
  );
}

/** @type {(car: string | undefined, sealed: boolean) => string} */
function commitLabel(car, sealed) {
  if (sealed) return gettext("Bet placed");
  if (!car) return gettext("Choose a car");
  return gettext("Bet on {car_object}", { car_object: carObject(car) });
}
