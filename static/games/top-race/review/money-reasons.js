/** How two bids, bets or trades differ. */

import { formatMoney, formatOrdinal, gettext, ngettext } from "../../../lib/i18n.js";
import { stepsInHand } from "../selectors.js";
import { tradeCost } from "../text/money.js";
import { carArgs, sharesTraded } from "./facts.js";

/** @import {View} from "../types.js" */
/** @import {Choice, Review} from "./types.js" */

/** So many steps in the hand count as much as a place in the race. */
const STEPS_A_PLACE = 4;
/** A price that only the first few places earn back is a reason in itself. */
const HIGH_PLACE = 4;

/** @type {Review["differences"]} */
export function auctionDifferences(better, worse, { view }) {
  const { car } = better.action;
  const steps = stepsInHand(view, car);
  const average =
    view.grid.reduce((sum, each) => sum + stepsInHand(view, each), 0) / view.grid.length;
  const [good, bad] = [better, worse].map(({ action }) => action.amount ?? 0);
  const args = carArgs(view, car);
  const effects = { weight: 0, better: priceText(better, view), worse: priceText(worse, view) };
  if (good > bad) {
    const wanted = steps > average && {
      weight: 2,
      better: ngettext(
        "Your cards hold {count} step for {car_object}, more than for the average car, so you can drive it yourself.",
        "Your cards hold {count} steps for {car_object}, more than for the average car, so you can drive it yourself.",
        steps,
        args,
      ),
      worse: bad ? gettext("This lower bid is easier to beat.") : effects.worse,
    };
    return [
      effects,
      wanted,
      !bad && placeToRepay(good, view) > HIGH_PLACE && { ...effects, weight: 1 },
    ];
  }
  const expensive = placeToRepay(bad, view) <= HIGH_PLACE && { ...effects, weight: 2 };
  if (good) {
    const saving = gettext("This is enough to be the highest bid, and leaves you {amount}.", {
      amount: formatMoney(better.preview.cash),
    });
    return [{ ...effects, weight: 1, better: saving }];
  }
  const unwanted = steps < average && {
    weight: placeToRepay(bad, view) < HIGH_PLACE ? 1 : 3,
    better: passText(better, view),
    worse: ngettext(
      "This offers {amount} for {car_object}, though your cards hold only {count} step for it.",
      "This offers {amount} for {car_object}, though your cards hold only {count} steps for it.",
      steps,
      { ...args, amount: formatMoney(bad) },
    ),
  };
  return [effects, expensive && { ...expensive, better: passText(better, view) }, unwanted];
}

/** The lowest place whose prize covers a price, or 0 if none does. @type {(amount: number, view: View) => number} */
const placeToRepay = (amount, { payouts }) =>
  payouts.prizes.filter((prize) => prize >= amount).length;

/** @type {(choice: Choice, view: View) => string} */
function priceText({ action, preview }, view) {
  const { car, amount } = action;
  const args = { ...carArgs(view, car), amount: formatMoney(amount ?? preview.may_pay ?? 0) };
  if (!amount)
    return preview.may_pay
      ? gettext("If all the others pass too, you get {car_object} for {amount}.", args)
      : gettext("This gives up {car_object} for good.", args);
  const place = placeToRepay(amount, view);
  if (!place)
    return gettext("This offers {amount}, which is more than even the winner’s prize.", args);
  if (place === 1)
    return gettext("This offers {amount}, which {car} earns back only by winning.", args);
  if (place === view.grid.length)
    return gettext("This offers {amount}, which {car} earns back in any place.", args);
  return gettext("This offers {amount}, so {car} must finish {place} or better to earn it back.", {
    ...args,
    place: formatOrdinal(place),
  });
}

/** What a pass keeps the money for. @type {(choice: Choice, view: View) => string} */
function passText(choice, view) {
  const { car } = choice.action;
  if (choice.preview.may_pay) return priceText(choice, view);
  const [best] = view.grid
    .slice(view.grid.indexOf(car) + 1)
    .sort((one, other) => stepsInHand(view, other) - stepsInHand(view, one));
  if (!best || stepsInHand(view, best) <= stepsInHand(view, car))
    return gettext("This keeps your money, which counts in full at the end.");
  return ngettext(
    "This keeps your money. {car} is still to be sold, and your cards hold {count} step for it.",
    "This keeps your money. {car} is still to be sold, and your cards hold {count} steps for it.",
    stepsInHand(view, best),
    carArgs(view, best),
  );
}

/** How much brighter one car's prospects look than another's. @type {(view: View, one: string, other: string) => number} */
const advantage = (view, one, other) =>
  Math.max(
    view.order.indexOf(other) - view.order.indexOf(one),
    (stepsInHand(view, one) - stepsInHand(view, other)) / STEPS_A_PLACE,
    0,
  );

/** @type {Review["differences"]} */
export function betDifferences(better, worse, { view }) {
  /** @param {Choice} choice */
  const prospects = ({ action: { car } }) =>
    ngettext(
      "This backs {car_object}, which is {place} now, with {count} step for it in your hand.",
      "This backs {car_object}, which is {place} now, with {count} steps for it in your hand.",
      stepsInHand(view, car),
      carArgs(view, car),
    );
  /** @param {Choice} choice */
  const payout = ({ action, preview }) =>
    gettext("This pays {amount} if {car} wins.", {
      ...carArgs(view, action.car),
      amount: formatMoney(preview.payouts[0]),
    });
  const weight = advantage(view, better.action.car, worse.action.car);
  return [
    { weight, better: prospects(better), worse: prospects(worse) },
    better.preview.payouts[0] > worse.preview.payouts[0] && {
      weight: 1.5,
      better: payout(better),
      worse: payout(worse),
    },
  ];
}

/**
 * What a trade does that ends with more of one car, and less of another, than some other trade does.
 * @type {(trade: Choice["action"], more: string, less: string, view: View) => string}
 */
function tradeText(trade, more, less, view) {
  if (trade.buy.includes(more))
    return ngettext(
      "This buys {car_object}, which is {place} now, with {count} step for it in your hand.",
      "This buys {car_object}, which is {place} now, with {count} steps for it in your hand.",
      stepsInHand(view, more),
      carArgs(view, more),
    );
  if (trade.sell.includes(less))
    return ngettext(
      "This sells {car_object}, which is {place} now, with {count} step for it in your hand.",
      "This sells {car_object}, which is {place} now, with {count} steps for it in your hand.",
      stepsInHand(view, less),
      carArgs(view, less),
    );
  return ngettext(
    "This keeps more shares in {car_object}, which is {place} now, with {count} step for it in your hand.",
    "This keeps more shares in {car_object}, which is {place} now, with {count} steps for it in your hand.",
    stepsInHand(view, more),
    carArgs(view, more),
  );
}

/** @type {Review["differences"]} */
export function tradeDifferences(better, worse, { view }) {
  /** @param {string} car */
  const extra = (car) => sharesTraded(better.action, car) - sharesTraded(worse.action, car);
  /** What a trade does says more than what it leaves alone. @type {(car: string, other: string) => number} */
  const shifted = (car, other) =>
    Math.min(extra(car), -extra(other)) *
    (better.action.buy.includes(car) || better.action.sell.includes(other) ? 1 : 0.25);
  const [more, fewer] = [1, -1].map((sign) => view.order.filter((car) => sign * extra(car) > 0));
  const swaps = more.flatMap((car) =>
    fewer.map((other) => ({
      weight: advantage(view, car, other) * shifted(car, other),
      better: tradeText(better.action, car, other, view),
      worse: tradeText(worse.action, other, car, view),
    })),
  );
  const [cost, otherCost] = [better.preview.cost, worse.preview.cost];
  return [
    ...swaps,
    cost < otherCost && { weight: 0.9, better: tradeCost(cost), worse: tradeCost(otherCost) },
  ];
}
