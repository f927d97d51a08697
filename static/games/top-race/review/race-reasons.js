/** How two cards, wilds, flags or special effects differ. A weight of 1 is worth about a step. */

import { gettext, ngettext } from "../../../lib/i18n.js";
import { carObject } from "../text/cars.js";
import { carArgs, cardOf, hasAnyStake, stakeIn } from "./facts.js";

/** @import {View} from "../types.js" */
/** @import {Choice, Position, Review} from "./types.js" */

/**
 * One thing that a move does. Its `value` is above 0 if that is good for the player.
 * @typedef {{value: number, text: string}} Effect
 */

/** What a step of a car is worth to the player, by their stake in it. */
const STEP_VALUES = { owned: 1, shares: 0.8, bet: 0.5 };
/** What a step of any other car costs: this much for the leader, and less for each place behind. */
const RIVAL_STEP = { leader: 0.65, aPlace: 0.1 };
/** In steps. */
const WORTH = { finish: 8, forceOff: 8, catchUp: 6, block: 4 };

/** @type {(view: View, car: string) => number} */
function stepValue(view, car) {
  const stake = stakeIn(view, car);
  if (stake) return STEP_VALUES[stake];
  return hasAnyStake(view) ? RIVAL_STEP.aPlace * view.order.indexOf(car) - RIVAL_STEP.leader : 0;
}

/**
 * Of the better move its best effect is told, and of the other its worst. That is a reason only if
 * the better move also does more for the player in all.
 * @type {Review["differences"]}
 */
export function raceDifferences(better, worse, position) {
  if (better.action.type === worse.action.type && "to_go" in better.preview)
    return flagDifferences(better, worse, position);
  const [good, bad] = [better, worse].map((choice) =>
    effectsOf(choice, position).sort((one, other) => other.value - one.value),
  );
  /** @param {Effect[]} effects */
  const total = (effects) => effects.reduce((sum, { value }) => sum + value, 0);
  /** @param {Effect[]} effects */
  const biggest = (effects) =>
    effects.reduce((a, b) => (Math.abs(b.value) > Math.abs(a.value) ? b : a));
  const weight = total(good) - total(bad);
  if (weight < 1) return [{ weight: 0, better: biggest(good).text, worse: biggest(bad).text }];
  const merit = good[0].value > 0 ? good[0] : biggest(good);
  const worst = bad[bad.length - 1];
  // The other move's best effect is its fault if that falls short, and outweighs its worst.
  const fallsShort = bad[0].value < merit.value && bad[0].value > -worst.value;
  return [{ weight, better: merit.text, worse: (fallsShort ? bad[0] : worst).text }];
}

/** The lines of a card whose cars are on the road. @type {(view: View, card: import("../types.js").Card) => {car: string, steps: number}[]} */
const movingLines = ({ cars }, { lines }) =>
  lines.filter(({ car }) => car in cars && cars[car].space !== null && !cars[car].off);

/** @type {(choice: Choice, position: Position) => Effect[]} at least one */
function effectsOf({ action, preview }, position) {
  const { view } = position;
  if (action.type === "wild") return [lineEffect(preview, position)];
  if (action.type === "force_off") return [forcingOff(view, preview.car)];
  if (action.type === "catch_up") return [catchingUp(view, preview.car, preview.partner)];
  if (preview.first === "nothing")
    return [{ value: 0, text: gettext("This card moves no car at all.") }];
  if (preview.first === "special") {
    const { leader, trailer, only_effect: forced } = preview;
    const options = [
      forcingOff(view, leader),
      ...(forced ? [] : [catchingUp(view, trailer, leader)]),
    ];
    return [options.reduce((a, b) => (b.value > a.value ? b : a))];
  }
  // Only the first line has a preview. Where the others end depends on the choices before them.
  const lines = movingLines(view, cardOf(view, action)).map((line) =>
    lineEffect(line.car === preview.car ? preview : line, position),
  );
  /** @type {Effect[]} */
  const wilds = (preview.moves ?? []).map((/** @type {any} */ move) => lineEffect(move, position));
  return wilds.length ? [wilds.reduce((a, b) => (b.value > a.value ? b : a)), ...lines] : lines;
}

/** @type {(line: {car: string, steps: number, lost?: number, destinations?: number[]}, position: Position) => Effect} */
function lineEffect({ car, steps, lost = 0, destinations = [] }, { view, track }) {
  const [stake, each] = [stakeIn(view, car), stepValue(view, car)];
  const args = { ...carArgs(view, car), steps };
  if (destinations.includes(track.spaces.length))
    return {
      value: each * (steps + WORTH.finish),
      text: gettext("This can take {car_object} across the finish line.", args),
    };
  if (!lost) return { value: each * steps, text: stepsText(view, car, steps) };
  // A wasted step is gone from the game, which is as good as a step backwards.
  const value = each * (steps - 2 * lost);
  const text = stake
    ? ngettext(
        "This wastes {count} step of {steps} for {car_object}, because the road ahead is blocked.",
        "This wastes {count} steps of {steps} for {car_object}, because the road ahead is blocked.",
        lost,
        args,
      )
    : ngettext(
        "This makes {car_object} lose {count} step, because the road ahead is blocked.",
        "This makes {car_object} lose {count} steps, because the road ahead is blocked.",
        lost,
        args,
      );
  return { value, text };
}

/** @type {(view: View, car: string, steps: number) => string} */
function stepsText(view, car, steps) {
  const args = carArgs(view, car);
  const [stake, shares] = [stakeIn(view, car), view.me?.shares?.[car]];
  if (stake === "owned")
    return ngettext(
      "This gives {count} step to your own car, {car}, which is {place}.",
      "This gives {count} steps to your own car, {car}, which is {place}.",
      steps,
      args,
    );
  if (stake === "bet")
    return ngettext(
      "This gives {car_object} {count} step, and you have bet on it.",
      "This gives {car_object} {count} steps, and you have bet on it.",
      steps,
      args,
    );
  if (shares !== undefined)
    return ngettext(
      "This gives {count} step to {car_object}, which is {place}, and you hold {shares} of its shares.",
      "This gives {count} steps to {car_object}, which is {place}, and you hold {shares} of its shares.",
      steps,
      { ...args, shares },
    );
  return ngettext(
    "This gives {count} step to a rival, {car}, which is {place}.",
    "This gives {count} steps to a rival, {car}, which is {place}.",
    steps,
    args,
  );
}

/** @type {(view: View, car: string) => Effect} */
const forcingOff = (view, car) => ({
  value: -stepValue(view, car) * WORTH.forceOff,
  text: stakeIn(view, car)
    ? gettext(
        "This forces {car_object} off the road, though your money is on it.",
        carArgs(view, car),
      )
    : gettext("This forces {car_object}, which is {place}, off the road.", carArgs(view, car)),
});

/** @type {(view: View, car: string, leader: string) => Effect} */
function catchingUp(view, car, leader) {
  const args = { ...carArgs(view, car), partner_object: carObject(leader) };
  return {
    value: stepValue(view, car) * WORTH.catchUp,
    text: stakeIn(view, car)
      ? gettext(
          "Your money is on {car_object}, and this brings it right up to {partner_object}.",
          args,
        )
      : gettext("This brings {car_object}, which is {place}, right up to {partner_object}.", args),
  };
}

/** Two places to which one car can drive. @type {Review["differences"]} */
function flagDifferences(better, worse, position) {
  const { view } = position;
  const { car } = better.preview;
  const [args, stake] = [carArgs(view, car), stakeIn(view, car)];
  const gain = worse.preview.to_go - better.preview.to_go;
  /** @param {Choice} choice */
  const toGo = ({ preview }) =>
    preview.to_go
      ? ngettext(
          "This leaves {car_object} {count} step from the finish.",
          "This leaves {car_object} {count} steps from the finish.",
          preview.to_go,
          args,
        )
      : gettext("This takes {car_object} across the finish line.", args);
  const count = Math.abs(gain);
  const forward = ngettext(
    "Your money is on {car_object}, and this gets it {count} step nearer the finish.",
    "Your money is on {car_object}, and this gets it {count} steps nearer the finish.",
    count,
    args,
  );
  const back = ngettext(
    "You have more riding on other cars, and this holds {car_object} back by {count} step.",
    "You have more riding on other cars, and this holds {car_object} back by {count} steps.",
    count,
    args,
  );
  const [good, bad] = [better, worse].map((choice) => blocking(choice, position));
  const open = gettext("This leaves the road open for the cars behind.");
  return [
    { weight: 0, better: toGo(better), worse: toGo(worse) },
    gain !== 0 &&
      hasAnyStake(view) &&
      gain > 0 === Boolean(stake) && {
        weight: count,
        better: stake ? (better.preview.to_go ? forward : toGo(better)) : back,
        worse: stake
          ? ngettext(
              "This stops {car_object} {count} step further back.",
              "This stops {car_object} {count} steps further back.",
              count,
              args,
            )
          : ngettext(
              "This lets {car_object} get {count} step further.",
              "This lets {car_object} get {count} steps further.",
              count,
              args,
            ),
      },
    (good?.value ?? 0) > (bad?.value ?? 0) && {
      weight: WORTH.block,
      better: good?.text ?? gettext("This keeps {car_object} out of the single lane.", args),
      worse: bad?.text ?? open,
    },
  ];
}

/**
 * A car that stops in a single lane holds up the next one behind it.
 * @type {(choice: Choice, position: Position) => Effect | null}
 */
function blocking({ action, preview }, { view, track }) {
  /** @type {number[][]} */
  const spaces = track.spaces;
  if (!spaces[action.to]) return null;
  const [lane, back, front] = spaces[action.to];
  if (spaces.some((other) => other[0] !== lane && other[1] < front && back < other[2])) return null;
  const behind = view.order.find((car) => {
    const { space, off } = view.cars[car];
    return car !== preview.car && space !== null && !off && spaces[space][2] < front;
  });
  if (!behind) return null;
  const args = { ...carArgs(view, preview.car), partner_object: carObject(behind) };
  return {
    value: -stepValue(view, behind),
    text: stakeIn(view, behind)
      ? gettext(
          "This stops {car_object} in a single lane, where it blocks {partner_object}, which your money is on.",
          args,
        )
      : gettext(
          "This stops {car_object} in a single lane, where it blocks {partner_object}.",
          args,
        ),
  };
}
