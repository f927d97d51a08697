/** The auction screen: the car on sale, its high bid, and who is still bidding. */

import { h } from "../../../lib/dom.js";
import { formatMoney, formatOrdinal, gettext, pgettext } from "../../../lib/i18n.js";
import { delay, tween } from "../../../lib/motion.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { carTag } from "../icons.js";
import { carsOf } from "../selectors.js";
import { carName } from "../text/cars.js";
import { formatShortMoney } from "../text/money.js";
import { createTurntable } from "./turntable.js";

/** @import {GameEvent} from "../../../table/contract.js" */
/** @import {Lot, Scene, View} from "../types.js" */

const NEW_LOT_MS = 700;
const SALE_STAMP_MS = 1100;

// Translators: stamped on a car at the auction.
const SOLD = pgettext("auction result", "Sold");
const UNSOLD = pgettext("auction result", "Unsold");

const BIDDER_STATUS = {
  // Translators: these four stand beside a player's name, and must suit any gender.
  leads: pgettext("bidder status", "High bid"),
  buys: pgettext("bidder status", "Buyer"),
  passed: pgettext("bidder status", "Passed"),
  out: pgettext("bidder status", "Sits out"),
};
/** @typedef {keyof typeof BIDDER_STATUS | null} BidderStatus null while they may still bid */

/** @param {HTMLElement} overlay */
export function createAuction(overlay) {
  const lots = h("ol", { class: "tr-lots", "aria-label": gettext("Starting grid") });
  const lotCar = h("div", { class: "tr-lot-car" });
  const highBid = h("div", { class: "tr-high-bid" });
  const saleStamp = h("div", { class: "tr-sale-stamp" });
  const bidders = h("ul", { class: "tr-bidders" });
  const currentLot = h("div", { class: "tr-current-lot" }, lotCar, highBid, saleStamp);
  const element = h(
    "section",
    { class: "tr-auction", "aria-label": gettext("Auction"), hidden: true },
    h("div", { class: "tr-auction-layout" }, lots, currentLot, bidders),
  );
  overlay.append(element);
  /** @type {Scene} the last scene, with the events that have been animated since */
  let shown;
  /** @type {ReturnType<typeof createTurntable>} */
  let turntable;

  /** @type {(scene: Scene, stamp?: string) => void} */
  function render(scene, stamp) {
    shown = scene;
    const { view, players } = scene;
    const lot = view.auction;
    element.hidden = !lot;
    if (!lot) return;
    redraw(lotCar, lot.car, () => {
      turntable = createTurntable(lot.car);
      return [h("h2", {}, lotTitle(view, lot)), turntable.element];
    });
    redraw(highBid, [lot, players], () => highBidContent(scene, lot));
    redraw(saleStamp, stamp, () => stamp && h("strong", {}, stamp));
    redraw(lots, [lot.car, view.cars], () => view.grid.map((car) => lotItem(view, car)));
    redraw(bidders, [lot, view.cash, players, view.seat, stamp], () =>
      players.map((_, seat) => bidderItem(scene, seat, bidderStatus(lot, seat, Boolean(stamp)))),
    );
  }

  /** @type {(lotChanges: Partial<Lot>, stamp?: string, viewChanges?: Partial<View>) => void} */
  function update(lotChanges, stamp, viewChanges) {
    const auction = /** @type {Lot} */ ({ ...shown.view.auction, ...lotChanges });
    render({ ...shown, view: { ...shown.view, ...viewChanges, auction } }, stamp);
  }

  /** @type {(event: GameEvent, next: Scene) => Promise<void>} */
  function closeLot({ car, seat = null, price = 0 }, { view }) {
    const cars = { ...shown.view.cars, [car]: view.cars[car] };
    update({ bid: price, bidder: seat }, seat === null ? UNSOLD : SOLD, { cars });
    return delay(SALE_STAMP_MS);
  }

  /** @type {Record<string, (event: GameEvent, next: Scene) => Promise<void> | void>} */
  const animations = {
    lot({ car, bidders }) {
      update({ car, bidders, bid: 0, bidder: null, passed: [], fixed_price: null });
      return tween(NEW_LOT_MS, turntable.rotate);
    },
    bid: ({ seat, amount }) => update({ bid: amount, bidder: seat }),
    pass: ({ seat }) => update({ passed: [...(shown.view.auction?.passed ?? []), seat] }),
    sold: closeLot,
    unsold: closeLot,
  };

  return {
    render,
    /** @type {(event: GameEvent, next: Scene) => Promise<void> | void} */
    animate: (event, next) => animations[event.type]?.(event, next),
  };
}

/** @type {(view: View, lot: Lot) => string} */
function lotTitle({ grid }, lot) {
  const [car, gridPlace] = [carName(lot.car), grid.indexOf(lot.car) + 1];
  if (gridPlace === 1) return gettext("{car} · starts on pole", { car });
  // Translators: {place} is the car's place on the starting grid, such as "2nd".
  return gettext("{car} · starts {place}", { car, place: formatOrdinal(gridPlace) });
}

/** @type {(scene: Scene, lot: Lot) => Element[]} */
function highBidContent({ players }, { bid, bidder, fixed_price }) {
  if (bidder !== null) {
    return [h("strong", { class: "numeral" }, formatMoney(bid)), nameTag(players[bidder].name)];
  }
  const terms = fixed_price && gettext("If all pass: {price}", { price: formatMoney(fixed_price) });
  return [h("strong", { class: "muted" }, gettext("No bid yet")), h("span", {}, terms)];
}

/** @type {(view: View, car: string) => Element} */
function lotItem(view, car) {
  const { price } = view.cars[car];
  return h(
    "li",
    { "aria-current": car === view.auction?.car, class: price === null ? "" : "closed" },
    carTag(car),
    price !== null && h("span", {}, price ? formatShortMoney(price) : UNSOLD),
  );
}

/** @type {(scene: Scene, seat: number, status: BidderStatus) => Element} */
function bidderItem({ view, players }, seat, status) {
  return h(
    "li",
    { "data-state": status, class: seat === view.seat ? "own" : "" },
    nameTag(players[seat].name),
    h("span", { class: "tr-owned-cars" }, carsOf(view, seat).map(carTag)),
    h("span", { class: "tr-bidder-cash numeral" }, formatShortMoney(view.cash[seat])),
    status && h("span", { class: "tr-bidder-status" }, BIDDER_STATUS[status]),
  );
}

/** @type {(lot: Lot, seat: number, closed: boolean) => BidderStatus} */
function bidderStatus({ bidder, bidders, passed }, seat, closed) {
  if (seat === bidder) return closed ? "buys" : "leads";
  if (passed.includes(seat)) return "passed";
  return bidders.includes(seat) ? null : "out";
}
