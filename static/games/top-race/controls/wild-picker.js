/** The buttons that choose the car for a card's wild line. */

import { controlButton, moveFocusByArrows } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext, pgettext } from "../../../lib/i18n.js";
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
  function render({ wildMoves, wild }) {
    const hidden = !wildMoves.length;
    if (element.hidden !== hidden) element.hidden = hidden;
    redraw(element, [wildMoves, wild], () =>
      wildMoves.map(({ car, ...move }, index) =>
        controlButton(
          car,
          [carIcon(car), h("small", {}, carName(car)), warning(move)],
          () => on.select({ car, target: undefined }),
          { "aria-pressed": car === wild, "data-autofocus": index === 0 },
        ),
      ),
    );
  }

  return { element, render };
}

/** @param {{steps: number, lost: number}} move */
function warning({ steps, lost }) {
  if (!lost) return null;
  // Translators: under a car, with room for about seven letters. It cannot move at all, or can
  // take only {count} of its {steps} steps.
  const text =
    lost === steps
      ? pgettext("blocked car", "Stuck")
      : pgettext("blocked car", "{count} of {steps}", { count: steps - lost, steps });
  return h("b", { class: "tr-blocked" }, text);
}
