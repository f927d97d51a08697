/** Dynamic Racing's finale: the pack comes down the straight, and takes the flag in order. */

import { fill } from "../../../lib/dom.js";
import { gettext, ngettext } from "../../../lib/i18n.js";
import { linear } from "../../../lib/motion.js";
import { playEngine, playSound } from "../../../sound/sounds.js";
import { createPlaces } from "../../../table/finale/places.js";
import { isPhotoFinish } from "../moments.js";
import { piece } from "../standings.js";
import { createStraight, LINE } from "./straight.js";

/** @import {FinaleStage, Result} from "../../../table/contract.js" */
/** @import {Scene, View} from "../types.js" */

const RUN_IN_MS = 4500;
const FLAG_MS = 1200;
const MS_FOR_EACH_CAR = 700;
const READING_MS = 1100;
/** The pack arrives with the noise of a long move. It is short, since Skip cannot stop it. */
const ENGINE_SPACES = 12;
const ENGINE_MS = 1800;

/* Lengths are in widths of the picture. */
const RUN_IN_LENGTH = 5;
const WINNER_FROM_LINE = 0.14;
const CAR_GAP = 0.07;
const ROUND_GAP = 0.09;
const MOST_ROUNDS_SHOWN = 2;
const SHORT_OF_LINE = 0.08;
const PAST_LINE = 0.3;

/** @type {import("../../../table/contract.js").Finale<View>} */
export const finale = {
  replaces: ["finish", "end"],
  async play(stage, scene) {
    const straight = createStraight(scene);
    const places = createPlaces(scene, piece);
    const behind = distancesFromLine(scene.view);
    fill(stage.element, straight.element, places.element);

    stage.say(gettext("Down the final straight…"));
    playEngine(ENGINE_SPACES, ENGINE_MS);
    await runIn(stage, straight, behind);
    stage.say(flagWords(scene.view));
    playSound("flag");
    await crossLine(stage, scene, straight, behind, (result) => {
      playSound("tick");
      places.reveal(result, gapLabel(scene.view, result));
    });
    await stage.wait(READING_MS);
  },
};

/** @param {View} view */
function flagWords(view) {
  if (!view.finishers.length) return gettext("Out of rounds: track order decides");
  return isPhotoFinish(view) ? gettext("A photo finish!") : gettext("Chequered flag");
}

/**
 * How far each seat's car is from the line as the flag comes out. A later round is a wider gap.
 * @param {View} view
 */
function distancesFromLine({ standings, cars }) {
  const distances = cars.map(() => WINNER_FROM_LINE);
  for (const [index, seat] of standings.slice(1).entries()) {
    const ahead = standings[index];
    const round = cars[seat].finish_round;
    const rounds = round ? Math.min(round - cars[ahead].finish_round, MOST_ROUNDS_SHOWN) : 1;
    distances[seat] = distances[ahead] + CAR_GAP + rounds * ROUND_GAP;
  }
  return distances;
}

/**
 * The camera rides with a pack whose order says nothing, and slows down as the line comes up.
 * @param {FinaleStage} stage
 * @param {ReturnType<typeof createStraight>} straight
 * @param {number[]} behind by seat
 */
function runIn(stage, straight, behind) {
  /** @param {number} progress */
  function draw(progress) {
    const entering = Math.max(0, 1 - progress * 5) ** 2;
    const sorting = Math.max(0, progress * 3 - 2) ** 2;
    const noses = behind.map((distance, seat) => {
      const jostling = 0.66 + 0.13 * Math.sin(progress * (7 + (seat % 3) * 2) + seat * 2.4);
      return jostling + (LINE - distance - jostling) * sorting - entering * 0.8;
    });
    straight.draw(RUN_IN_LENGTH * (1 - progress) ** 1.6, noses);
  }
  return stage.tween(RUN_IN_MS, draw, linear);
}

/**
 * In slow motion. The cars that finished draw up beyond the line, and any other short of it.
 * @param {FinaleStage} stage
 * @param {Scene} scene
 * @param {ReturnType<typeof createStraight>} straight
 * @param {number[]} behind by seat
 * @param {(result: Result) => void} onArrival
 */
function crossLine(stage, { view }, straight, behind, onArrival) {
  /** @type {Result[]} */
  const coming = [...view.results];
  const length = Math.max(...behind) + CAR_GAP;
  /** @param {number} progress */
  function draw(progress) {
    const driven = length * progress;
    const noses = behind.map((distance, seat) => {
      const stop = view.cars[seat].finish_round ? PAST_LINE : -SHORT_OF_LINE;
      return LINE + Math.min(driven - distance, stop);
    });
    straight.draw(0, noses);
    while (coming.length && driven >= behind[coming[0].seat]) onArrival(coming.splice(0, 1)[0]);
  }
  return stage.tween(FLAG_MS + MS_FOR_EACH_CAR * behind.length, draw, linear);
}

/** @type {(view: View, result: Result) => string} */
function gapLabel({ cars, finish, standings }, { seat, place }) {
  const { finish_round: round, position } = cars[seat];
  // Translators: a short label for a car that was {count} spaces from the line when the race ended.
  if (!round) return ngettext("{count} to go", "{count} to go", finish - position);
  if (place === 1) return gettext("Round {round}", { round });
  const rounds = round - cars[standings[0]].finish_round;
  // Translators: a short label for how long after the winner a car finished.
  return rounds ? ngettext("+{count} round", "+{count} rounds", rounds) : gettext("Same round");
}
