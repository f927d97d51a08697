/** The instruments: Turbo, the next corner, and the piles. */

import { controlButton, labelledImage } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { redraw } from "../../lib/redraw.js";
import { sign } from "./art.js";
import { words } from "./words.js";

/** @import {View} from "./types.js" */

const say = words.cockpit;

/** @param {() => void} openPiles */
export function createDash(openPiles) {
  const element = h("div", { class: "dr-dash" });

  /** @type {(view: View, turboLeft?: number) => void} */
  function show({ me }, turboLeft) {
    const readings = [me.turbo, turboLeft, me.next_corner, me.deck.length, me.discard.length];
    redraw(element, readings, () => [
      turboGauge(me.turbo, turboLeft),
      cornerGauge(me.next_corner),
      controlButton("piles", [pile(say.deck, me.deck), pile(say.pile, me.discard)], openPiles, {
        class: "button dr-piles",
        "aria-haspopup": "dialog",
        title: words.piles.title,
      }),
    ]);
  }

  return { element, show };
}

/** @type {(now: number, left?: number) => HTMLElement} */
const turboGauge = (now, left = now) =>
  labelledImage("dr-gauge", say.turboLeft(now), [
    h("b", { class: "numeral" }, sign("turbo"), now, left !== now && h("i", {}, `→${left}`)),
    h("small", {}, say.turbo),
  ]);

/** @param {import("./words.js").NextCorner} corner */
function cornerGauge(corner) {
  const limit = corner && h("span", { class: "dr-limit" }, corner.limit);
  return labelledImage("dr-gauge dr-next", words.nextCorner(corner), [
    h("b", { class: "numeral" }, limit ?? icon("flag")),
    h("small", {}, say.cornerIn(corner)),
  ]);
}

/** @type {(name: string, cards: string[]) => HTMLElement} */
const pile = (name, cards) =>
  h("span", {}, h("b", { class: "numeral" }, cards.length), " ", h("small", {}, name), " ");
