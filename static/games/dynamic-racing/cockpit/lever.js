/** The gear lever: a gate with four stops, each saying what the shift costs. */

import { moveFocusByArrows, screenReaderText } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext, joinWithCommas, pgettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { redraw } from "../../../lib/redraw.js";
import { sign } from "../art.js";
import { gearName } from "../text/terms.js";

/**
 * @typedef {object} Gearbox
 * @property {number} gear where the lever is
 * @property {number[]} gears those that can be chosen now
 * @property {(number | null)[] | null} costs of each shift, while there is one to make
 * @property {number[]} cooling
 */

/** @param {(gear: number) => void} [shift] */
export function createLever(shift) {
  const stops = h("div", { class: "dr-stops", onkeydown: moveFocusByArrows });
  const knob = h("span", { class: "numeral" });
  const element = h(
    "div",
    { class: "dr-lever", role: "group", "aria-label": gettext("Gear lever") },
    h("i", { class: "dr-gate" }),
    stops,
    h("span", { class: "dr-stick", "aria-hidden": true }, knob),
  );

  /** @type {(number: number, gearbox: Gearbox) => HTMLElement} */
  function stop(number, { gear, gears, costs, cooling }) {
    const [cost, cools] = [costs?.[number - 1], cooling[number - 1]];
    const price =
      cost === null ? icon("lock") : cost ? [sign("turbo"), `−${cost}`] : pgettext("cost", "Free");
    const name = cost === undefined ? gearName(number) : shiftLabel(number, cost, cools);
    const control = {
      "data-key": `gear-${number}`,
      "aria-pressed": number === gear,
      "aria-disabled": !gears.includes(number),
      tabindex: gears.length ? null : -1,
      onclick: () => shift?.(number),
    };
    return h(shift ? "button" : "span", shift ? control : {}, [
      screenReaderText(name),
      h("b", { class: "numeral", "aria-hidden": true }, number),
      h("small", { "aria-hidden": true }, [
        costs && h("span", { class: cost === 0 ? "dr-free" : null }, price),
        cools > 0 && h("span", { class: "dr-cools" }, sign("cool"), cools),
      ]),
    ]);
  }

  /** @param {Gearbox} gearbox */
  function show(gearbox) {
    element.dataset.gear = knob.textContent = `${gearbox.gear}`;
    redraw(stops, gearbox, () => gearbox.cooling.map((_, index) => stop(index + 1, gearbox)));
  }

  return { element, show };
}

/** @type {(gear: number, cost: number | null, cooling: number) => string} */
function shiftLabel(gear, cost, cooling) {
  const price = cost ? gettext("costs {cost} Turbo", { cost }) : pgettext("cost", "free");
  const parts = [gearName(gear), cost === null ? gettext("too far to shift") : price];
  if (cooling) parts.push(gettext("cools {count}", { count: cooling }));
  return joinWithCommas(parts);
}
