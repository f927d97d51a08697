/** The words of the guided game, by the steps of engines/top_race/lesson.py. */

import { formatMoney, gettext, ngettext } from "../../lib/i18n.js";
import { carName, carObject } from "./text/cars.js";

/** @import {Action, LessonModule} from "../../table/contract.js" */

/** @param {string} car */
const forms = (car) => ({ car: carName(car), car_object: carObject(car) });
/** @param {Action} play */
const pointAtCard = ({ card }) => ({
  ring: `.tr-hand-card[data-key="${card}"][aria-pressed="false"] > :first-child`,
  dim: '.tr-hand-row:not(:has([aria-pressed="true"])) .card',
});
/** @param {Action} bid */
const sumOf = ({ amount }) => `.tr-bid-buttons [data-key="${amount}"]`;
const SKIP = gettext("Skip ahead");

/** @type {LessonModule<import("./types.js").View>["steps"]} */
export const steps = {
  goal: ({ view }) => ({
    title: gettext("The richest player wins."),
    text: gettext(
      "You start with {cash}. Buy a car, drive it to a prize, and bet on the winner along the way.",
      { cash: formatMoney(view.cash[0]) },
    ),
    button: gettext("Let’s play"),
  }),
  hand: ({ car }) => ({
    title: gettext("Your cards for the race."),
    text: gettext("Each line moves the car of its colour. Yours favour {car_object}.", forms(car)),
    firstLook: true,
  }),
  bid: ({ view, suggestion }) => ({
    title: gettext("The auction."),
    text: gettext("{car} is for sale, and the winning car earns {prize}. Make a low bid.", {
      ...forms(suggestion.car),
      prize: formatMoney(view.payouts.prizes[0]),
    }),
    ring: sumOf(suggestion),
  }),
  outbid: ({ view, names, suggestion }) => ({
    title: gettext("Outbid!"),
    text: gettext("{name} wants it too. Raise or pass: what you pay comes off your fortune.", {
      name: names[view.auction?.bidder ?? 0],
    }),
    ring: sumOf(suggestion),
  }),
  no_car: ({ suggestion }) => ({
    text: gettext(
      "Everybody must own a car, and you have none yet. How about {car_object}?",
      forms(suggestion.car),
    ),
    ring: sumOf(suggestion),
  }),
  sold: ({ car }) => ({
    title: gettext("{car} is yours!", forms(car)),
    text: gettext("The other cars are sold the same way, so we skip to the start."),
    button: gettext("To the race"),
  }),
  card: ({ suggestion }) => ({
    title: gettext("Play a card."),
    text: gettext("It moves every car on it, even a rival’s. Tap the ringed one, then a flag."),
    ...pointAtCard(suggestion),
  }),
  own_flag: ({ car }) => ({
    text: gettext("{car} is yours, so choose a flag as far ahead as you can.", forms(car)),
  }),
  rival_flag: ({ car }) => ({
    text: gettext(
      "You drive {car_object} too, though it is not yours. Choose a flag far back.",
      forms(car),
    ),
  }),
  wild: () => ({
    text: gettext("The white car is wild: pick the car that gets its steps."),
    ring: ".tr-wild-picker",
  }),
  special: () => ({
    text: gettext("Pick the leading car to force it off, or a flag to bring the other car up."),
  }),
  block: ({ car, suggestion }) => ({
    title: gettext("Block the road."),
    text: gettext(
      "The ringed card stops {car_object} on a single lane, where nobody can pass.",
      forms(car),
    ),
    ...pointAtCard(suggestion),
  }),
  narrow: ({ suggestion }) => ({
    title: gettext("Block the road."),
    text: gettext("On a single lane nobody can pass, so get your car there first. Play a card."),
    ...pointAtCard(suggestion),
  }),
  bet: ({ view, number }) => ({
    title: gettext("A secret bet."),
    text: gettext("A car crossed a yellow line. Back any car: if it wins, you get {sum}.", {
      sum: formatMoney(view.payouts.bets[number - 1][0]),
    }),
    ring: ".tr-betting .tr-car-picker",
  }),
  stuck: ({ car, lost }) => ({
    title: gettext("Blocked!"),
    text: ngettext(
      "Cars cannot jump each other, so {car} lost {count} step in the queue.",
      "Cars cannot jump each other, so {car} lost {count} steps in the queue.",
      lost,
      forms(car),
    ),
    button: SKIP,
  }),
  skip: () => ({
    title: gettext("So the race goes on."),
    text: gettext("Cards go round, with three bets in all. The guide plays yours for a while."),
    button: SKIP,
  }),
  finish: ({ car, suggestion }) => ({
    title: gettext("The final straight."),
    text: gettext("The ringed card takes {car_object} over the line.", forms(car)),
    ...pointAtCard(suggestion),
  }),
  last_cars: () => ({
    title: gettext("Now for the money."),
    text: gettext("When the race is over, prizes and bets are paid."),
    button: gettext("Count the money"),
  }),
  end: () => ({
    title: gettext("You are ready."),
    text: gettext("Cash, prizes and bets make your score. Tips will explain the special cards."),
  }),
};
