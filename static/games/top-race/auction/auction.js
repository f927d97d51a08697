/** The auction block: the car in the spotlight, its high bid, and who is still in. */

import { h, svg } from "../../../lib/dom.js";
import { delay, tween } from "../../../lib/motion.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { drawCar } from "../../../road/car-art.js";
import { carsOf, carTag, picture } from "../icons.js";
import { words } from "../words.js";

/** @import {GameEvent} from "../../../table/contract.js" */
/** @import {Lot, Scene} from "../types.js" */
/** @typedef {"leads" | "buys" | "passed" | "out" | null} Standing null while still to decide */

const SHOW_ANGLE = -18;
const ARRIVAL_MS = 700;
const HAMMER_MS = 1100;

/** @param {string} name */
export function turntable(name) {
  const { element, face } = drawCar(name, {});
  face(SHOW_ANGLE);
  /** @type {(cy: number, rx: number, fill: string, stroke?: string) => SVGElement} */
  const disc = (cy, rx, fill, stroke) => svg("ellipse", { cy, rx, ry: rx * 0.58, fill, stroke });
  const stand = [
    disc(11, 58, "#0007"),
    disc(8, 54, "#5d1713"),
    disc(3, 54, "#c9342b", "#ffb9a8"),
    disc(3, 48, "#f6ecd8"),
    disc(3, 42, "none", "#d9c9a8"),
  ];
  return { element: picture("tr-turntable", "-60 -34 120 80", ...stand, element), face };
}

/** @param {HTMLElement} overlay */
export function createBlock(overlay) {
  const lots = h("ol", { class: "tr-lots", "aria-label": words.status.grid });
  const [stand, price, stamp] = ["lot-car", "high-bid", "sale-stamp"].map((name) =>
    h("div", { class: `tr-${name}` }),
  );
  const bidders = h("ul", { class: "tr-bidders" });
  const element = h(
    "section",
    { class: "tr-auction", "aria-label": words.auction.label, hidden: true },
    h(
      "div",
      { class: "tr-auction-layout" },
      lots,
      h("div", { class: "tr-current-lot" }, stand, price, stamp),
      [bidders],
    ),
  );
  overlay.append(element);
  /** @type {Scene} as far as its events have been shown */
  let shown;
  /** @type {(angle: number) => void} */
  let turn;

  /** @type {(scene: Scene, verdict?: string) => void} */
  function render(scene, verdict) {
    shown = scene;
    const { view, players } = scene;
    const lot = view.auction;
    element.hidden = !lot;
    if (!lot) return;
    const slot = view.grid.indexOf(lot.car) + 1;
    redraw(stand, lot.car, () => {
      const table = turntable(lot.car);
      turn = table.face;
      return [h("h2", {}, words.auction.lot(lot.car, slot)), table.element];
    });
    redraw(price, [lot, players], () => highBid(scene, lot));
    redraw(stamp, verdict, () => verdict && h("strong", {}, verdict));
    redraw(lots, [lot.car, view.cars], () => view.grid.map((car) => listing(scene, car)));
    redraw(bidders, [lot, view.cash, players, view.seat, verdict], () =>
      players.map((_, seat) => bidder(scene, seat, stateOf(lot, seat, Boolean(verdict)))),
    );
  }

  /** @type {(lot: Partial<Lot>, verdict?: string, rest?: object) => void} */
  function amend(lot, verdict, rest) {
    const auction = /** @type {Lot} */ ({ ...shown.view.auction, ...lot });
    render({ ...shown, view: { ...shown.view, ...rest, auction } }, verdict);
  }

  /** @type {(event: GameEvent, next: Scene) => Promise<void>} */
  function knockDown({ car, seat = null, price: bid = 0 }, { view }) {
    const cars = { ...shown.view.cars, [car]: view.cars[car] };
    const verdict = seat === null ? words.auction.unsold : words.auction.sold;
    amend({ bid, bidder: seat }, verdict, { cars });
    return delay(HAMMER_MS);
  }

  /** @type {Record<string, (event: GameEvent, next: Scene) => Promise<void> | void>} */
  const events = {
    lot({ car, bidders }) {
      amend({ car, bidders, bid: 0, bidder: null, passed: [], fixed_price: null });
      return tween(ARRIVAL_MS, (done) => turn(SHOW_ANGLE - 360 * (1 - done)));
    },
    bid: ({ seat, amount }) => amend({ bid: amount, bidder: seat }),
    pass: ({ seat }) => amend({ passed: [...(shown.view.auction?.passed ?? []), seat] }),
    sold: knockDown,
    unsold: knockDown,
  };

  return {
    render,
    /** @type {(event: GameEvent, next: Scene) => Promise<void> | void} */
    animate: (event, next) => events[event.type]?.(event, next),
  };
}

/** @type {(scene: Scene, lot: Lot) => Element[]} */
function highBid({ players }, { bid, bidder, fixed_price: fixed }) {
  if (bidder !== null) {
    return [h("strong", { class: "numeral" }, words.money(bid)), nameTag(players[bidder].name)];
  }
  const terms = fixed && words.auction.reserved(fixed);
  return [h("strong", { class: "muted" }, words.auction.noBid), h("span", {}, terms)];
}

/** @type {(scene: Scene, car: string) => Element} */
function listing({ view }, car) {
  const { price } = view.cars[car];
  return h(
    "li",
    { "aria-current": car === view.auction?.car, class: price === null ? "" : "sold" },
    carTag(car),
    price !== null && h("span", {}, price ? words.thousands(price) : words.auction.unsold),
  );
}

/** @type {(scene: Scene, seat: number, state: Standing) => Element} */
function bidder({ view, players }, seat, state) {
  return h(
    "li",
    { "data-state": state, class: seat === view.seat ? "own" : "" },
    nameTag(players[seat].name),
    h("span", { class: "tr-owned-cars" }, carsOf(view, seat).map(carTag)),
    h("span", { class: "tr-bidder-cash numeral" }, words.thousands(view.cash[seat])),
    state && h("span", { class: "tr-bidder-status" }, words.auction[state]),
  );
}

/** @type {(lot: Lot, seat: number, closed: boolean) => Standing} */
function stateOf({ bidder, bidders, passed }, seat, closed) {
  if (seat === bidder) return closed ? "buys" : "leads";
  if (passed.includes(seat)) return "passed";
  return bidders.includes(seat) ? null : "out";
}
