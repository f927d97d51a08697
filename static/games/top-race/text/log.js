/** The log's line for each event. */

import { formatMoney, formatOrdinal, gettext, ngettext } from "../../../lib/i18n.js";
import { cardName, carName, carObject, shareList } from "./cars.js";
import { tradeCost } from "./money.js";

/** @import {Game} from "../types.js" */
/** @typedef {(event: any, name: string) => string} Describer `name` is that of the event's seat */

/** @type {Record<string, Describer>} the events that start a new part of the log */
const HEADINGS = {
  lot: ({ car }) => gettext("{car} is up for auction", { car: carName(car) }),
  start: () => gettext("The race is on"),
  bets_placed: ({ number }) => gettext("Bet {number} is closed", { number }),
  trades_made: () => gettext("The market is closed"),
  end: ({ home, order }) =>
    home < order.length ? gettext("Out of cards: places stand") : gettext("All cars are home"),
};

/** @type {Record<string, Describer>} */
const LINES = {
  bid: ({ amount }, name) =>
    gettext("{name} bids {amount}.", { name, amount: formatMoney(amount) }),

  pass: ({ forced }, name) =>
    forced
      ? gettext("{name} cannot afford a raise, and passes.", { name })
      : gettext("{name} passes.", { name }),

  sold({ car, price, fixed }, name) {
    const args = { name, car_object: carObject(car), price: formatMoney(price) };
    return fixed
      ? gettext("{name} has no car, so gets {car_object} for the fixed {price}.", args)
      : gettext("{name} buys {car_object} for {price}.", args);
  },

  unsold: ({ car }) => gettext("Nobody bids: {car} races without an owner.", { car: carName(car) }),

  // Translators: {card} lists a card's lines, such as "Red 6, Green 4". It may follow a colon.
  card: ({ card }, name) => gettext("{name} plays {card}.", { name, card: cardName(card) }),

  wild: ({ car }, name) =>
    gettext("{name} chooses {car_object} for the wild.", { name, car_object: carObject(car) }),

  move({ car, steps, path, lost }) {
    const args = { car: carName(car), steps, lost };
    if (!lost)
      return ngettext("{car} moves {count} step.", "{car} moves {count} steps.", steps, args);
    if (!path.length) {
      return ngettext(
        "{car} is boxed in: {count} step lost.",
        "{car} is boxed in: {count} steps lost.",
        lost,
        args,
      );
    }
    // Translators: the car takes {count} of its {steps} steps, and cannot use the other {lost}.
    return ngettext(
      "{car} moves {count} of {steps} steps: road blocked, {lost} lost.",
      "{car} moves {count} of {steps} steps: road blocked, {lost} lost.",
      path.length,
      args,
    );
  },

  skip({ car, steps, reason }) {
    // Translators: {steps} is the number on a card's line.
    if (reason === "no_car") return gettext("No car can take the wild {steps}.", { steps });
    const args = { car: carName(car), steps };
    return reason === "home"
      ? gettext("{car} is home: its {steps} is skipped.", args)
      : gettext("{car} is off the road: its {steps} is skipped.", args);
  },

  force_off: ({ car, partner }) =>
    gettext("{car} is forced off until {partner} is past.", {
      car: carName(car),
      partner: carName(partner),
    }),

  catch_up: ({ car, partner }) =>
    gettext("{car} catches up with {partner_object}.", {
      car: carName(car),
      partner_object: carObject(partner),
    }),

  no_effect({ pair }) {
    const [car, partner] = pair.map(carName);
    return gettext("No effect: {car} or {partner} is already home.", { car, partner });
  },

  undo: (_, name) => gettext("{name} takes the last choice back.", { name }),

  rejoin: ({ car }) => gettext("{car} is back on the road.", { car: carName(car) }),

  section: ({ car, number }) =>
    gettext("{car} crosses line {number}: bet {number} follows this card.", {
      car: carName(car),
      number,
    }),

  finish: ({ car, place }) =>
    // Translators: {place} is an ordinal, such as "2nd".
    gettext("{car} finishes {place}!", { car: carName(car), place: formatOrdinal(place) }),

  bet({ number, car, odds = 1 }) {
    const args = { number, car_object: carObject(car), odds };
    return odds > 1
      ? gettext("Your secret bet {number} is on {car_object}, at odds of ×{odds}.", args)
      : gettext("Your secret bet {number} is on {car_object}.", args);
  },

  trade({ buy, sell, cost }) {
    if (!buy.length) return gettext("You cannot trade.");
    const args = { bought_object: shareList(buy), sold_object: shareList(sell) };
    // Translators: each placeholder names two shares: "Red and Blue", or "2 Red".
    const trade = gettext("You buy {bought_object}, and sell {sold_object}.", args);
    return cost ? `${trade} ${tradeCost(cost)}` : trade;
  },

  account({ cash, bets, prizes, shares, total }, name) {
    const args = {
      name,
      cash: formatMoney(cash),
      bets: formatSum(bets),
      prizes: formatSum(prizes),
      shares: formatSum(shares),
      total: formatMoney(total),
    };
    return shares.length
      ? gettext("{name} ends with {total}: cash {cash}, bets {bets}, shares {shares}.", args)
      : gettext("{name} ends with {total}: cash {cash}, bets {bets}, prizes {prizes}.", args);
  },
};

/** @param {{amount: number}[]} entries */
const formatSum = (entries) => formatMoney(entries.reduce((sum, { amount }) => sum + amount, 0));

/** @type {Game["describe"]} */
export function describe(event, names) {
  const { type, seat } = event;
  const text = (HEADINGS[type] ?? LINES[type])?.(event, names[seat]);
  return text ? [{ text, seat, heading: type in HEADINGS }] : [];
}
