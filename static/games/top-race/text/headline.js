/** The line above the board that says whose move it is and what is wanted. */

import { formatList, gettext, ngettext } from "../../../lib/i18n.js";
import { currentLine } from "../selectors.js";
import { carObject } from "./cars.js";

/** @import {Game, Lot, View} from "../types.js" */

/** When more players than this are waited for, they are counted rather than named. */
const MOST_NAMED = 2;

/** @type {Game["headline"]} */
export function headline({ view, prompt, seat, unready = [] }, names) {
  if (unready.includes(seat ?? -1)) return gettext("Look at your cards before the auction");
  if (unready.length) return waitingForLooks(unready.map((each) => names[each]));
  const waiting = view.waiting.map((each) => names[each]);
  if (view.auction) return auctionHeadline(view.auction, Boolean(prompt), seat, waiting);
  return prompt ? instruction(view) : waitingHeadline(view, waiting);
}

/** @type {(lot: Lot, mayBid: boolean, seat: number | null, waiting: string[]) => string} */
function auctionHeadline({ car, bidder }, mayBid, seat, waiting) {
  const car_object = carObject(car);
  if (mayBid) return gettext("Bid for {car_object}, or pass", { car_object });
  if (seat !== null && bidder === seat) {
    return gettext("You hold the high bid for {car_object}", { car_object });
  }
  if (waiting.length > MOST_NAMED) {
    return ngettext(
      "Waiting for {count} player to bid for {car_object}",
      "Waiting for {count} players to bid for {car_object}",
      waiting.length,
      { car_object },
    );
  }
  return ngettext(
    "Waiting for {names} to bid for {car_object}",
    "Waiting for {names} to bid for {car_object}",
    waiting.length,
    { names: formatList(waiting), car_object },
  );
}

/**
 * What the viewer has to do.
 * @param {View} view
 */
function instruction(view) {
  const { car, steps } = currentLine(view);
  switch (view.phase) {
    case "wild":
      return ngettext(
        "Wild: choose a car to move {count} step",
        "Wild: choose a car to move {count} steps",
        steps,
      );
    case "move":
      // Translators: flags mark the spaces where the car may stop.
      return ngettext(
        "Move {car_object} {count} step: choose a flag",
        "Move {car_object} {count} steps: choose a flag",
        steps,
        { car_object: carObject(car) },
      );
    case "special":
      return gettext("Force the leader off, or bring the other car up");
    case "bet":
      return gettext("Bet {number} of {total}: which car will win?", {
        number: view.bets_placed + 1,
        total: view.payouts.bets.length,
      });
    case "trade":
      return gettext("Buy two shares and sell two");
    default:
      return gettext("Your turn: play a card");
  }
}

/**
 * What the other players are doing.
 * @type {(view: View, waiting: string[]) => string}
 */
function waitingHeadline(view, waiting) {
  const [name] = waiting;
  switch (view.phase) {
    case "play":
      return gettext("{name} is choosing a card", { name });
    case "wild":
      return gettext("{name} is choosing a car for the wild", { name });
    case "move":
      return gettext("{name} is moving {car_object}", {
        name,
        car_object: carObject(currentLine(view).car),
      });
    case "special":
      return gettext("{name} is using a special card", { name });
    case "bet":
      return waitingForBets(waiting);
    case "trade":
      return waitingForTrades(waiting);
    default:
      return gettext("The race is over");
  }
}

/** @param {string[]} waiting */
function waitingForLooks(waiting) {
  const [count, names] = [waiting.length, formatList(waiting)];
  return count > MOST_NAMED
    ? ngettext(
        "Waiting for {count} player to get ready",
        "Waiting for {count} players to get ready",
        count,
      )
    : ngettext("Waiting for {names} to get ready", "Waiting for {names} to get ready", count, {
        names,
      });
}

/** @param {string[]} waiting */
function waitingForBets(waiting) {
  const [count, names] = [waiting.length, formatList(waiting)];
  return count > MOST_NAMED
    ? ngettext("Waiting for {count} player to bet", "Waiting for {count} players to bet", count)
    : ngettext("Waiting for {names} to bet", "Waiting for {names} to bet", count, { names });
}

/** @param {string[]} waiting */
function waitingForTrades(waiting) {
  const [count, names] = [waiting.length, formatList(waiting)];
  return count > MOST_NAMED
    ? ngettext("Waiting for {count} player to trade", "Waiting for {count} players to trade", count)
    : ngettext("Waiting for {names} to trade", "Waiting for {names} to trade", count, { names });
}
