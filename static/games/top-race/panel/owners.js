/** The crossed-flags button, and its popover with each player's cars, cards and cash. */

import { h, svg } from "../../../lib/dom.js";
import { createBackCloser } from "../../../lib/history.js";
import { formatMoney, gettext } from "../../../lib/i18n.js";
import { isEscape } from "../../../lib/keys.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { carTag, decorativeSvg } from "../icons.js";
import { carsOf } from "../selectors.js";

/** @import {Scene} from "../types.js" */
/** @typedef {{name: string, cars: string[], cards: number, cash: string}} Row */

const SCREEN_MARGIN_PX = 6;
const LABEL = gettext("Owners and money");

/** The popover opens while the mouse is over the button, and stays open after a press. */
export function createOwnersPopover() {
  const popover = h("div", { class: "tr-owners", id: "tr-owners", hidden: true });
  let pinned = false;
  const letBackClose = createBackCloser(() => setPinned(false));
  /** @type {Scene} */
  let scene;
  const toggle = h(
    "button",
    {
      class: "button",
      "aria-label": LABEL,
      "aria-controls": popover.id,
      "aria-expanded": false,
      // Without this, Safari gives a pressed button no focus, and so no blur to close on.
      tabindex: 0,
      onclick: () => setPinned(!pinned),
      onblur: () => setPinned(false),
      onkeydown: (event) => isEscape(event) && setPinned(false),
    },
    crossedFlagsIcon(),
    h("span", {}, LABEL),
  );
  const element = h(
    "div",
    {
      class: "tr-owners-toggle",
      onpointerenter: (event) => event.pointerType === "mouse" && setOpen(true),
      onpointerleave: () => setOpen(pinned),
    },
    [toggle, popover],
  );

  /** @param {boolean} value */
  function setPinned(value) {
    pinned = value;
    letBackClose(value);
    setOpen(value);
  }

  /** @param {boolean} open */
  function setOpen(open) {
    popover.hidden = !open;
    toggle.ariaExpanded = String(open);
    if (!open) return;
    render(scene);
    const { left, bottom } = toggle.getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = popover;
    style.left = `${Math.min(left, innerWidth - offsetWidth - SCREEN_MARGIN_PX)}px`;
    style.top = `${Math.min(bottom, innerHeight - offsetHeight - SCREEN_MARGIN_PX)}px`;
  }

  /** @param {Scene} latest */
  function render(latest) {
    scene = latest;
    if (popover.hidden) return;
    const rows = rowsOf(scene);
    redraw(popover, rows, () => ownersTable(rows));
  }

  return { element, render };
}

/** @type {(scene: Scene) => Row[]} */
const rowsOf = ({ view, players }) =>
  players.map(({ name }, seat) => ({
    name,
    cars: carsOf(view, seat),
    cards: view.hands[seat],
    cash: formatMoney((seat === view.seat ? view.me?.cash : null) ?? view.cash[seat]),
  }));

/** @param {Row[]} rows */
function ownersTable(rows) {
  const titles = [gettext("Player"), gettext("Cars"), gettext("Cards"), gettext("Cash")];
  const headers = titles.map((title) => h("th", { scope: "col" }, title));
  return h(
    "table",
    { "aria-label": LABEL },
    h("tr", { class: "eyebrow" }, headers),
    rows.map(({ name, cars, cards, cash }) =>
      h("tr", {}, [
        h("th", { scope: "row" }, nameTag(name)),
        h("td", {}, cars.length ? cars.map(carTag) : "–"),
        h("td", {}, cards),
        h("td", { class: "numeral" }, cash),
      ]),
    ),
  );
}

function crossedFlagsIcon() {
  /** @param {1 | -1} side */
  const flag = (side) =>
    svg(
      "g",
      { transform: `scale(${side} 1) rotate(24 0 7)`, stroke: "currentColor" },
      svg("path", { d: "M0 14V-12h12v9H0", fill: "none", "stroke-width": 1.3 }),
      svg("path", { d: "M0-12h4v9H0v-3h12v3H8v-9h4v3H0z", "fill-rule": "evenodd", stroke: "none" }),
    );
  return decorativeSvg("tr-owners-icon", "-20 -13 40 28", flag(1), flag(-1));
}
