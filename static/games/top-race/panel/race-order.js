/** The list of the cars from first to last, with their owners or the viewer's shares. */

import { h } from "../../../lib/dom.js";
import { gettext, ngettext } from "../../../lib/i18n.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { carTag } from "../icons.js";
import { carName, HOME_LABEL, OFF_ROAD_LABEL } from "../text/cars.js";

/** @import {Scene} from "../types.js" */

export function createRaceOrder() {
  const element = h("ol", { class: "tr-race-order", "aria-label": gettext("Race order") });

  /** @param {Scene} scene */
  function render(scene) {
    const { view } = scene;
    for (const [index, car] of view.order.entries()) {
      const row = element.children[index] ?? element.appendChild(h("li"));
      const { owner, off, space } = view.cars[car];
      const [own, home] = [owner !== null && owner === view.seat, space === null];
      const { name, label } = ownership(scene, car);
      row.classList.toggle("own", own);
      redraw(row, [car, own, name, label, off, home], () => [
        h("span", { class: "numeral" }, index + 1),
        carTag(car),
        name ? nameTag(name) : h("span", { class: "name" }, label),
        own && h("span", { class: "tr-star" }),
        off && h("span", { class: "badge bad" }, OFF_ROAD_LABEL),
        home && h("span", { class: "badge good" }, HOME_LABEL),
      ]);
    }
  }

  return { element, render };
}

/**
 * What stands beside a car: either another player's name, or a translated label.
 * @type {(scene: Scene, car: string) => {name?: string, label?: string}}
 */
function ownership({ view, players }, car) {
  const { owner, price } = view.cars[car];
  const shares = view.me?.shares?.[car];
  if (shares !== undefined) return { label: ngettext("{count} share", "{count} shares", shares) };
  if (owner === null) return { label: price === null ? carName(car) : gettext("No owner") };
  return owner === view.seat ? { label: gettext("You") } : { name: players[owner].name };
}
