/** The buttons that choose the car for a card's wild line. */

import { controlButton, moveFocusByArrows } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { redraw } from "../../../lib/redraw.js";
import { carIcon } from "../../../road/index.js";
import { carName } from "../text/cars.js";

/** @param {import("../types.js").Handlers} on */
export function createWildPicker(on) {
  const element = h("div", {
    class: "tr-wild-picker tr-car-picker",
    role: "group",
    "aria-label": gettext("The car for the wild line"),
    hidden: true,
    onkeydown: moveFocusByArrows,
  });

  /** @param {import("./turn.js").Turn} turn */
  function render({ wildCars, wild }) {
    element.hidden = !wildCars.length;
    redraw(element, [wildCars, wild], () =>
      wildCars.map((car, index) =>
        controlButton(
          car,
          [carIcon(car), h("small", {}, carName(car))],
          () => on.select({ car, target: undefined }),
          { "aria-pressed": car === wild, "data-autofocus": index === 0 },
        ),
      ),
    );
  }

  return { element, render };
}
