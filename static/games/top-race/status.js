/** The status window: whose move it is and what is wanted, and the order of the cars. */

import { openDialog } from "../../lib/dialog.js";
import { h, svg } from "../../lib/dom.js";
import { nameTag } from "../../lib/names.js";
import { redraw } from "../../lib/redraw.js";
import { createOwners } from "./owners.js";
import { carTag, flag, picture } from "./parts.js";
import { slip } from "./slip.js";
import { words } from "./words.js";

/** @import {Scene, View} from "./types.js" */

const CARDS_ICON = "M10 4h10v15H10zM7 6 2.5 7.5 7 21l5-1.7";
const SLIP_ICON = "M5 3h14v18l-3.5-2-3.5 2-3.5-2L5 21zm4 5h6m-6 4h6";

/** @type {(label: string, d: string, onclick: () => unknown) => HTMLElement} */
const tool = (label, d, onclick) =>
  h("button", { class: "button square", "aria-label": label, title: label, onclick }, [
    picture("icon", "0 0 24 24", svg("path", { d })),
  ]);

/** @param {() => void} showCards */
export function createStatus(showCards) {
  /** @type {View} */
  let latest;
  const owners = createOwners();
  const call = h("p", { class: "tr-call" });
  const cards = tool(words.hand.label, CARDS_ICON, showCards);
  const status = h(
    "div",
    { class: "tr-status", role: "group", "aria-label": words.status.label },
    picture("tr-signal", "-22 -24 44 48", flag()),
    call,
    h("div", { class: "tr-tools" }, [
      owners.element,
      cards,
      tool(words.bet.slip, SLIP_ICON, () => openSlip(latest)),
    ]),
  );
  const order = h("ol", { class: "tr-order", "aria-label": words.status.order });
  const dock = h("div", { class: "tr-dock" });

  /** @param {Scene} scene */
  function show(scene) {
    const { view, players, prompt } = scene;
    latest = view;
    const [who, wanted] = [activePlayer(scene), words.status.wanted[view.phase]];
    status.classList.toggle("yours", Boolean(prompt));
    cards.hidden = !view.me;
    redraw(call, [who, wanted], () => [nameTag(who), h("span", {}, wanted)]);
    redraw(order, [view.cars, view.me?.shares, view.seat, players], () =>
      view.order.map((car, index) => entry(scene, car, index + 1)),
    );
    owners.show(scene);
  }

  return { element: h("div", { class: "tr-panel" }, status, order, dock), dock, show };
}

/** @param {Scene} scene */
function activePlayer({ view: { waiting }, players, prompt }) {
  if (prompt) return words.status.yours;
  if (waiting.length === 1) return players[waiting[0]].name;
  if (waiting.length === players.length) return words.status.everybody;
  return waiting.length ? words.status.several(waiting.length) : words.status.over;
}

/** @type {(scene: Scene, car: string, place: number) => Element} */
function entry({ view, players }, car, place) {
  const { owner, price, off, space } = view.cars[car];
  const shares = view.me?.shares?.[car];
  const own = owner !== null && owner === view.seat;
  const unowned = price === null ? words.car(car) : words.noOwner;
  const holder = own ? words.you : owner === null ? unowned : players[owner].name;
  const note = off ? words.status.off : space === null && words.status.home;
  return h(
    "li",
    { class: own ? "own" : "" },
    h("span", { class: "numeral" }, place),
    carTag(car),
    nameTag(shares === undefined ? holder : words.status.shares(shares)),
    own && h("span", { class: "tr-star" }),
    note && h("span", { class: `badge ${off ? "bad" : "good"}` }, note),
  );
}

/** @param {View} view */
function openSlip({ payouts, me, options }) {
  const prizes = options.stockmarket ? words.bet.share : words.bet.prize;
  openDialog({ title: words.bet.caption, body: slip(payouts, me?.bets ?? [], { prizes }) });
}
