/** The status window: whose move it is and what is wanted, and the order of the cars. */

import { h, svg } from "../../../lib/dom.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { flag, picture } from "../icons.js";
import { words } from "../words.js";
import { createOwners } from "./owners.js";
import { createOrder } from "./race-order.js";

/** @import {Scene} from "../types.js" */

const CARDS_ICON = "M10 4h10v15H10zM7 6 2.5 7.5 7 21l5-1.7";
const SLIP_ICON = "M5 3h14v18l-3.5-2-3.5 2-3.5-2L5 21zm4 5h6m-6 4h6";

/** @type {(label: string, d: string, onclick: () => unknown) => HTMLElement} */
const tool = (label, d, onclick) =>
  h("button", { class: "button square", "aria-label": label, title: label, onclick }, [
    picture("icon", "0 0 24 24", svg("path", { d })),
  ]);

/** @param {{showCards: () => unknown, showSlip: () => unknown}} on */
export function createStatus({ showCards, showSlip }) {
  const owners = createOwners();
  const call = h("p", { class: "tr-status-text" });
  const cards = tool(words.hand.label, CARDS_ICON, showCards);
  const status = h(
    "div",
    { class: "tr-status", role: "group", "aria-label": words.status.label },
    picture("tr-status-flag", "-22 -24 44 48", flag()),
    call,
    h("div", { class: "tr-tools" }, [
      owners.element,
      cards,
      tool(words.bet.slip, SLIP_ICON, showSlip),
    ]),
  );
  const order = createOrder();
  const dock = h("div", { class: "tr-active-card-slot" });

  /** @param {Scene} scene */
  function show(scene) {
    const { view, prompt, pending } = scene;
    const [who, wanted] = pending
      ? [words.you, words.status.underWay]
      : [activePlayer(scene), words.status.wanted[view.phase]];
    status.classList.toggle("yours", Boolean(prompt) && !pending);
    cards.hidden = !view.me;
    redraw(call, [who, wanted], () => [nameTag(who), h("span", {}, wanted)]);
    order.show(scene);
    owners.show(scene);
  }

  return { element: h("div", { class: "tr-panel" }, status, order.element, dock), dock, show };
}

/** @param {Scene} scene */
function activePlayer({ view: { waiting }, players, prompt }) {
  if (prompt) return words.status.yours;
  if (waiting.length === 1) return players[waiting[0]].name;
  if (waiting.length === players.length) return words.status.everybody;
  return waiting.length ? words.status.several(waiting.length) : words.status.over;
}
