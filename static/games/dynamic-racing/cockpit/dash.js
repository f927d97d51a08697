/** The instruments: Turbo, the next corner, and the piles. */

import { controlButton, labelledImage } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext, pgettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { redraw } from "../../../lib/redraw.js";
import { sign } from "../art.js";
import { nextCornerText } from "../text/terms.js";

/** @import {View} from "../types.js" */

/** @param {() => void} openPiles */
export function createDash(openPiles) {
  const element = h("div", { class: "dr-dash" });

  /** @type {(view: View, turboLeft?: number) => void} */
  function show({ me }, turboLeft) {
    const readings = [me.turbo, turboLeft, me.next_corner, me.deck.length, me.discard.length];
    redraw(element, readings, () => [
      turboGauge(me.turbo, turboLeft),
      cornerGauge(me.next_corner),
      controlButton(
        "piles",
        [pile(gettext("Deck"), me.deck), pile(pgettext("pile", "Discard"), me.discard)],
        openPiles,
        {
          class: "button dr-piles",
          "aria-haspopup": "dialog",
          title: gettext("Your cards"),
        },
      ),
    ]);
  }

  return { element, show };
}

/** @type {(now: number, left?: number) => HTMLElement} */
const turboGauge = (now, left = now) =>
  labelledImage("dr-gauge", gettext("{count} Turbo available", { count: now }), [
    h("b", { class: "numeral" }, sign("turbo"), now, left !== now && h("i", {}, `→${left}`)),
    h("small", {}, gettext("Turbo")),
  ]);

/** @param {import("../types.js").NextCorner} corner */
function cornerGauge(corner) {
  const limit = corner && h("span", { class: "dr-limit" }, corner.limit);
  return labelledImage("dr-gauge dr-next", nextCornerText(corner), [
    h("b", { class: "numeral" }, limit ?? icon("flag")),
    h(
      "small",
      {},
      corner
        ? pgettext("spaces to the next corner", "in {distance}", { distance: corner.distance })
        : gettext("Flat out"),
    ),
  ]);
}

/** @type {(name: string, cards: string[]) => HTMLElement} */
const pile = (name, cards) =>
  h("span", {}, h("b", { class: "numeral" }, cards.length), " ", h("small", {}, name), " ");
