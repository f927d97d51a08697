/** The game in words and figures: for the headline, the log, the television, the chart and the end. */

import { svg } from "../../lib/dom.js";
import { seatColour } from "../../lib/names.js";
import { ordinal } from "../../lib/words.js";
import { CARS } from "../../road/index.js";
import { carPiece, chartLine } from "../../road/markers.js";
import { carsOf, lineOf, picture } from "./icons.js";
import { words } from "./words.js";

/** @typedef {import("../../table/contract.js").GameModule<import("./types.js").View>} Game */

const HEADINGS = ["lot", "start", "bets_placed", "trades_made", "end"];

/** @type {Game["headline"]} */
export function headline({ view, prompt, seat }, names) {
  const say = words.headline;
  const who = say.who(view.waiting.map((waiting) => names[waiting]));
  const { car, steps } = lineOf(view);
  if (view.auction) {
    const lot = view.auction;
    if (prompt) return say.bid(lot.car);
    return seat !== null && lot.bidder === seat ? say.leading(lot.car) : say.bidding(who, lot.car);
  }
  switch (view.phase) {
    case "play":
      return prompt ? say.play : say.playing(who);
    case "wild":
      return prompt ? say.wild(steps) : say.naming(who);
    case "move":
      return prompt ? say.move(car, steps) : say.moving(who, car);
    case "special":
      return prompt ? say.special : say.plotting(who);
    case "bet":
      return prompt ? say.bet(view.bets_placed + 1) : say.betting(who);
    case "trade":
      return prompt ? say.trade : say.trading(who);
    default:
      return say.over;
  }
}

/** @type {Game["describe"]} */
export function describe(event, names) {
  const text = words.log[event.type]?.(event, names[event.seat]);
  return text ? [{ text, seat: event.seat, heading: HEADINGS.includes(event.type) }] : [];
}

/** @type {(track: any, space: number) => string} */
export function whereIs({ spaces, stretches }, space) {
  if (!spaces[space]) return words.move.pastTheLine;
  const [lane, , front] = spaces[space];
  return words.move.where(lane + 1, Math.floor((100 * front) / stretches.at(-1)[1]));
}

/** @type {Game["positions"]} */
export function positions({ order, cars }, names, track) {
  const sentences = order.map((car, index) => {
    const { space, off, owner } = cars[car];
    const where = space === null ? words.status.home : whereIs(track, space);
    const facts = [words.car(car), owner !== null && names[owner], where, off && words.status.off];
    return `${ordinal(index + 1)}: ${facts.filter(Boolean).join(", ")}.`;
  });
  return sentences.join(" ");
}

/** @type {Game["piece"]} */
export function piece(view, seat) {
  const [car] = carsOf(view, seat);
  // Where cars are owned, a coloured helmet would be taken for the car of that colour.
  return car ? carPiece(car) : helmet(view.options.stockmarket ? seatColour(seat) : "var(--paper)");
}

/** @param {string} fill */
const helmet = (fill) =>
  picture(
    "",
    "0 0 32 32",
    svg("path", {
      d: "M3 17A13 13 0 0 1 28.5 13l1.5 11q0 3-4 4L7 25q-4-3-4-8",
      style: { fill },
    }),
    svg("path", { d: "M15 12h13.2l1.1 8L17 19q-4-3-2-7", fill: "#1b2233" }),
    svg("path", { d: "M7 14a10 10 0 0 1 9-7", stroke: "#fffa", "stroke-width": 2, fill: "none" }),
  );

/** @type {Game["standings"]} */
export const standings = (view, names) =>
  view.order.map((car, index) => {
    const { owner, off, space } = view.cars[car];
    const owned = owner !== null;
    const details = [
      owned && words.car(car),
      owned && words.money(view.cash[owner]),
      off ? words.status.off : space === null && words.status.home,
    ];
    return {
      piece: carPiece(car),
      label: owned ? names[owner] : words.car(car),
      value: ordinal(index + 1),
      detail: details.filter(Boolean).join(" · "),
    };
  });

/** @type {Game["progress"]} */
export const progress = ({ order, played }) => ({
  title: words.chart.title,
  timeLabel: words.chart.time,
  time: played.flat().length,
  lowIsGood: true,
  series: CARS.map(({ name }) => ({
    label: words.car(name),
    ...chartLine(name),
    value: order.indexOf(name) + 1,
  })),
});

/** @type {Game["account"]} */
export function account({ accounts }, seat) {
  if (!accounts) return { score: "", lines: [] };
  const { cash, bets, prizes, shares, total } = accounts[seat];
  const { account: say, gain, money } = words;
  /** @type {(label: string, entry: {amount: number}) => {label: string, value: string}} */
  const line = (label, { amount }) => ({ label, value: gain(amount) });
  const lines = [
    { label: say.cash, value: money(cash) },
    ...bets.map((bet, index) => line(say.bet(index + 1, bet.car, bet.place), bet)),
    ...prizes.map((prize) => line(say.prize(prize.car, prize.place), prize)),
    ...shares.map((holding) => line(say.holding(holding), holding)),
  ];
  return { score: money(total), lines };
}
