/** The flags symbol, which shows who owns which car, and everybody's money. */

import { h, svg } from "../../../lib/dom.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { carsOf, carTag, picture } from "../icons.js";
import { words } from "../words.js";

/** @import {Scene} from "../types.js" */

const EDGE_PX = 6;

function crossedFlags() {
  const half = (/** @type {number} */ side) =>
    svg(
      "g",
      { transform: `scale(${side} 1) rotate(24 0 7)`, stroke: "currentColor" },
      svg("path", { d: "M0 14V-12h12v9H0", fill: "none", "stroke-width": 1.3 }),
      svg("path", { d: "M0-12h4v9H0v-3h12v3H8v-9h4v3H0z", "fill-rule": "evenodd", stroke: "none" }),
    );
  return picture("tr-owners-icon", "-20 -13 40 28", half(1), half(-1));
}

/** It opens under a mouse, and stays open after a click, tap or key. */
export function createOwners() {
  const sheet = h("div", { class: "tr-owners", id: "tr-owners", hidden: true });
  let pinned = false;
  /** @type {Scene} */
  let latest;
  const toggle = h(
    "button",
    {
      class: "button square",
      "aria-label": words.status.owners,
      "aria-controls": sheet.id,
      "aria-expanded": false,
      // Without this, Safari gives a pressed button no focus, and so no blur to close on.
      tabindex: 0,
      onclick: () => pin(!pinned),
      onblur: () => pin(false),
      onkeydown: (event) => event.key === "Escape" && pin(false),
    },
    crossedFlags(),
  );
  const element = h(
    "div",
    {
      onpointerenter: (event) => event.pointerType === "mouse" && open(true),
      onpointerleave: () => open(pinned),
    },
    [toggle, sheet],
  );

  /** @param {boolean} on */
  function pin(on) {
    pinned = on;
    open(on);
  }

  /** @param {boolean} on */
  function open(on) {
    sheet.hidden = !on;
    toggle.ariaExpanded = String(on);
    if (!on) return;
    draw(latest);
    const { left, bottom } = toggle.getBoundingClientRect();
    sheet.style.left = `${Math.min(left, innerWidth - sheet.offsetWidth - EDGE_PX)}px`;
    sheet.style.top = `${Math.min(bottom, innerHeight - sheet.offsetHeight - EDGE_PX)}px`;
  }

  /** @param {Scene} scene */
  function show(scene) {
    latest = scene;
    if (!sheet.hidden) draw(scene);
  }

  /** @param {Scene} scene */
  function draw({ view, players }) {
    const rows = players.map(({ name }, seat) => ({
      name,
      cars: carsOf(view, seat),
      cards: view.hands[seat],
      cash: words.money(view.cash[seat]),
    }));
    const heads = words.status.columns.map((title) => h("th", { scope: "col" }, title));
    redraw(sheet, rows, () =>
      h(
        "table",
        { "aria-label": words.status.owners },
        h("tr", { class: "eyebrow" }, heads),
        rows.map(({ name, cars, cards, cash }) =>
          h("tr", {}, [
            h("th", { scope: "row" }, nameTag(name)),
            h("td", {}, cars.length ? cars.map(carTag) : "–"),
            h("td", {}, cards),
            h("td", { class: "numeral" }, cash),
          ]),
        ),
      ),
    );
  }

  return { element, show };
}
