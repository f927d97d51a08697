/** The cars from first to last, with their owners. */

import { h } from "../../../lib/dom.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { carTag } from "../icons.js";
import { words } from "../words.js";

/** @import {Scene} from "../types.js" */

export function createOrder() {
  const element = h("ol", { class: "tr-order", "aria-label": words.status.order });

  /** @param {Scene} scene */
  function show(scene) {
    scene.view.order.forEach((car, index) => {
      const row = element.children[index] ?? element.appendChild(h("li"));
      const { own, holder, off, home } = standingOf(scene, car);
      row.classList.toggle("own", own);
      redraw(row, [car, own, holder, off, home], () => [
        h("span", { class: "numeral" }, index + 1),
        carTag(car),
        nameTag(holder),
        own && h("span", { class: "tr-star" }),
        off && h("span", { class: "badge bad" }, words.status.off),
        home && h("span", { class: "badge good" }, words.status.home),
      ]);
    });
  }

  return { element, show };
}

/**
 * @param {Scene} scene
 * @param {string} car
 */
function standingOf({ view, players }, car) {
  const { owner, price, off, space } = view.cars[car];
  const shares = view.me?.shares?.[car];
  const own = owner !== null && owner === view.seat;
  const unowned = price === null ? words.car(car) : words.noOwner;
  const name = own ? words.you : owner === null ? unowned : players[owner].name;
  const holder = shares === undefined ? name : words.status.shares(shares);
  return { own, holder, off, home: space === null };
}
