/** The auction screen: the car on sale, its high bid, and who is still bidding. */

import { labelledImage } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { formatMoney, formatOrdinal, gettext, ngettext, pgettext } from "../../../lib/i18n.js";
import { delay, tween } from "../../../lib/motion.js";
import { nameTag } from "../../../lib/names.js";
import { redraw, setText } from "../../../lib/redraw.js";
import { cardsIcon, carTag } from "../icons.js";
import { carsOf, stepsInHand, WILD } from "../selectors.js";
import { carName } from "../text/cars.js";
import { formatShortMoney } from "../text/money.js";
import { isFirstLook, laidOutHand } from "./first-look.js";
import { createTurntable } from "./turntable.js";

/** @import {GameEvent} from "../../../table/contract.js" */
/** @import {Lot, Scene, View} from "../types.js" */

const NEW_LOT_MS = 700;
const SALE_STAMP_MS = 1100;

// Translators: stamped on a car at the auction.
const SOLD = pgettext("auction result", "Sold");
const UNSOLD = pgettext("auction result", "Unsold");

const BIDDER_STATUS = {
  // Translators: these stand beside a player's name, and must suit any gender.
  buys: pgettext("bidder status", "Buyer"),
  passed: pgettext("bidder status", "Passed"),
  out: pgettext("bidder status", "Sits out"),
};
/** @typedef {keyof typeof BIDDER_STATUS | "leads" | null} BidderStatus null while they may still bid */

/** @param {HTMLElement} overlay */
export function createAuction(overlay) {
  const lots = h("ol", { class: "tr-lots", "aria-label": gettext("Starting grid") });
  const title = h("h2");
  const lotCar = h("div", { class: "tr-lot-car" });
  const highBid = h("div", { class: "tr-high-bid" });
  const ownSteps = h("p", { class: "tr-own-steps" });
  const saleStamp = h("div", { class: "tr-sale-stamp" });
  const bidders = h("ul", { class: "tr-bidders" });
  const firstLook = h("div", { class: "tr-first-look" });
  const currentLot = h(
    "div",
    { class: "tr-current-lot" },
    title,
    lotCar,
    highBid,
    ownSteps,
    saleStamp,
  );
  const element = h(
    "section",
    { class: "tr-auction", "aria-label": gettext("Auction"), hidden: true },
    h("div", { class: "tr-auction-layout" }, lots, firstLook, currentLot, bidders),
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
      return turntable.element;
    });
    const hand = isFirstLook(scene) && view.me?.hand;
    redraw(firstLook, hand, () => hand && laidOutHand(view));
    setText(title, lotTitle(view, lot));
    setText(ownSteps, view.me ? ownStepsText(view, lot.car) : "");
    redraw(highBid, [lot, players], () => highBidContent(scene, lot));
    redraw(saleStamp, stamp, () => stamp && h("strong", {}, stamp));
    redraw(lots, [lot.car, view.cars, view.me?.hand], () =>
      view.grid.map((car) => lotItem(view, car)),
    );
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

/** @type {(view: View, car: string) => string} */
function ownStepsText(view, car) {
  const [steps, wild] = [stepsInHand(view, car), stepsInHand(view, WILD)];
  // Translators: the steps that all of the player's cards give the car on sale, and their wild steps.
  return wild
    ? ngettext(
        "Your cards: {count} step, and {wild} wild",
        "Your cards: {count} steps, and {wild} wild",
        steps,
        { wild },
      )
    : ngettext("Your cards: {count} step", "Your cards: {count} steps", steps);
}

/** Where there is no room for the word, a hand of cards stands for it. @param {number} steps */
const stepsTag = (steps) =>
  labelledImage(
    "tr-lot-steps",
    ngettext("Your cards: {count} step", "Your cards: {count} steps", steps),
    [
      h("span", { class: "tr-lot-steps-short" }, cardsIcon(), steps),
      h("span", { class: "tr-lot-steps-long" }, ngettext("{count} step", "{count} steps", steps)),
    ],
  );

/** @type {(view: View, car: string) => Element} */
function lotItem(view, car) {
  const { price } = view.cars[car];
  return h(
    "li",
    { "aria-current": car === view.auction?.car, class: price === null ? "" : "closed" },
    carTag(car),
    price !== null && h("span", {}, price ? formatShortMoney(price) : UNSOLD),
    price === null && view.me !== null && stepsTag(stepsInHand(view, car)),
  );
}

/** @type {(scene: Scene, seat: number, status: BidderStatus) => Element} */
function bidderItem({ view, players }, seat, status) {
  return h(
    "li",
    { "data-state": status, class: seat === view.seat ? "own" : "" },
    nameTag(players[seat].name),
    h("span", { class: "tr-owned-cars" }, carsOf(view, seat).map(carTag)),
    h("span", { class: "tr-bidder-status" }, statusText(view, seat, status)),
  );
}

/**
 * Each sum says what it is, so that cash is not taken for a bid.
 * @type {(view: View, seat: number, status: BidderStatus) => string}
 */
function statusText({ auction, cash }, seat, status) {
  // Translators: these two stand beside a player's name: their high bid, or else their cash.
  if (status === "leads")
    return pgettext("bidder status", "Bids {amount}", {
      amount: formatShortMoney(auction?.bid ?? 0),
    });
  return status
    ? BIDDER_STATUS[status]
    : pgettext("bidder status", "Has {amount}", { amount: formatShortMoney(cash[seat]) });
}

/** @type {(lot: Lot, seat: number, closed: boolean) => BidderStatus} */
function bidderStatus({ bidder, bidders, passed }, seat, closed) {
  if (seat === bidder) return closed ? "buys" : "leads";
  if (passed.includes(seat)) return "passed";
  return bidders.includes(seat) ? null : "out";
}
