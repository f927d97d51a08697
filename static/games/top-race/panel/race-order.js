/** The list of the cars from first to last, with their owners or the viewer's shares. */

import { labelledImage } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext, ngettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { nameTag } from "../../../lib/names.js";
import { redraw, setText } from "../../../lib/redraw.js";
import { carTag } from "../icons.js";
import { CARS, isStarred } from "../selectors.js";
import { carName, OFF_ROAD_LABEL, placeLabel } from "../text/cars.js";

/** @import {Scene} from "../types.js" */

export function createRaceOrder() {
  const element = h("ol", { class: "tr-race-order", "aria-label": gettext("Race order") });

  const rows = Object.fromEntries(
    CARS.map(({ name }) => {
      const [place, holder] = [h("span", { class: "tr-place" }), h("span", { class: "tr-holder" })];
      return [name, { row: h("li", {}, place, carTag(name), holder), place, holder }];
    }),
  );

  /** A row stays with its car, so an overtake costs a move and two words, not six new rows. @param {Scene} scene */
  function render(scene) {
    const { view } = scene;
    for (const [index, car] of view.order.entries()) {
      const { row, place, holder } = rows[car];
      if (element.children[index] !== row)
        element.insertBefore(row, element.children[index] ?? null);
      const { off, space } = view.cars[car];
      const own = isStarred(scene, car);
      const tag = holderTag(scene, car);
      row.classList.toggle("own", own);
      row.classList.toggle("off", off);
      row.classList.toggle("home", space === null);
      setText(place, off ? OFF_ROAD_LABEL : placeLabel(view, car));
      redraw(holder, [own, tag.textContent], () => [tag, own && h("span", { class: "tr-star" })]);
    }
  }

  return { element, render };
}

/**
 * What stands beside a car: its owner, or the viewer's shares in it.
 * @type {(scene: Scene, car: string) => HTMLElement}
 */
export function holderTag({ view, players }, car) {
  const { owner, price } = view.cars[car];
  const shares = view.me?.shares?.[car];
  /** @param {string} text */
  const label = (text) => h("span", { class: "name" }, text);
  if (shares !== undefined) {
    // Where there is no room for the word, a sign stands for it.
    const text = ngettext("{count} share", "{count} shares", shares);
    return labelledImage("tr-shares", text, [icon("chart"), h("b", {}, shares), label(text)]);
  }
  if (owner === null) return label(price === null ? carName(car) : gettext("Nobody"));
  return owner === view.seat ? label(gettext("You")) : nameTag(players[owner].name);
}
