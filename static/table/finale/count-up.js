/**
 * A finale that adds up each player's score, last place first. The best two are counted side by
 * side, or the second would give the first away.
 */

import { fill, h } from "../../lib/dom.js";
import { formatOrdinal, gettext } from "../../lib/i18n.js";
import { nameTag } from "../../lib/names.js";
import { setText } from "../../lib/redraw.js";
import { playSound } from "../../sound/sounds.js";
import { createPlaces } from "./places.js";

/** @import {FinaleStage, GameModule, Result, Scene} from "../contract.js" */

/**
 * How one seat's score comes about. All seats of a game have the same number of steps.
 * @typedef {object} Tally
 * @property {Element} element
 * @property {number} start the total before the first step
 * @property {{show: () => void, total: number}[]} steps each uncovers a part, and moves the total
 */

/**
 * @typedef {object} Counting
 * @property {string} opening the first caption
 * @property {GameModule["piece"]} piece
 * @property {(seat: number) => Tally} tally
 * @property {(total: number) => string} format
 * @property {number} unit totals roll in multiples of this
 * @property {Parameters<typeof playSound>[0]} sound of each step
 */

const OPENING_MS = 1100;
/** Shared by all who are counted alone, so that a full table does not drag. */
const ALL_ALONE_MS = 9600;
const LONGEST_ALONE_MS = 3600;
const LAST_TWO_MS = 5000;
/** The parts of a count's time that go to reading the name, and to reading the total. */
const LEAD_IN = 0.14;
const LEAD_OUT = 0.2;
const MOST_IN_ONE_ROW = 3;
const SUSPENSE_TICKS_MS = [380, 300, 220, 160, 120];

/** @type {(stage: FinaleStage, scene: Scene, counting: Counting) => Promise<void>} */
export async function countUp(stage, scene, counting) {
  /** @type {Result[]} */
  const results = scene.view.results;
  const display = h("div", { class: "finale-sheets" });
  const places = createPlaces(scene, counting.piece);
  fill(stage.element, display, places.element);

  /** @type {(group: Result[], milliseconds: number) => Promise<void>} */
  async function count(group, milliseconds) {
    const scoreSheets = group.map(({ seat }) => createScoreSheet(scene, seat, counting));
    fill(
      display,
      scoreSheets.map((scoreSheet) => scoreSheet.element),
    );
    await stage.wait(milliseconds * LEAD_IN);
    const { steps } = scoreSheets[0];
    for (let step = 0; step < steps; step++) {
      if (group.length > 1 && step === steps - 1) await buildSuspense(stage);
      playSound(counting.sound);
      const rolls = scoreSheets.map((scoreSheet) => scoreSheet.uncover(step));
      await stage.tween((milliseconds * (1 - LEAD_IN - LEAD_OUT)) / steps, (progress) => {
        for (const roll of rolls) roll(progress);
      });
    }
    playSound("till");
    for (const result of group.toSorted((a, b) => b.place - a.place)) {
      places.reveal(result, counting.format(result.score));
    }
    await stage.wait(milliseconds * LEAD_OUT);
  }

  fill(display, lineUp(scene, counting.piece));
  stage.say(counting.opening);
  await stage.wait(OPENING_MS);

  const alone = results.slice(2).reverse();
  for (const result of alone) {
    // Translators: a finale's caption, before a player's score is counted. {place} is such as "4th".
    stage.say(gettext("In {place} place…", { place: formatOrdinal(result.place) }));
    await count([result], Math.min(LONGEST_ALONE_MS, ALL_ALONE_MS / alone.length));
  }

  const lastTwo = results.slice(0, 2).sort((a, b) => a.seat - b.seat);
  stage.say(gettext("And the winner is…"));
  await count(lastTwo, LAST_TWO_MS);
}

/** @type {(scene: Scene, piece: GameModule["piece"]) => Element} */
function lineUp({ view, players }, piece) {
  const pieces = players.map((_, seat) => h("span", { class: "piece" }, piece(view, seat)));
  const perRow = pieces.length > MOST_IN_ONE_ROW ? Math.ceil(pieces.length / 2) : pieces.length;
  return h("div", { class: "finale-line-up", style: { "--per-row": perRow } }, pieces);
}

/**
 * A player's name, the game's own tally, and the running total.
 * @param {Scene} scene
 * @param {number} seat
 * @param {Counting} counting
 */
function createScoreSheet({ view, players }, seat, { piece, tally, format, unit }) {
  const { element, start, steps } = tally(seat);
  const total = h("p", { class: "finale-total numeral" }, format(start));
  const who = [h("span", { class: "piece" }, piece(view, seat)), nameTag(players[seat].name)];
  return {
    element: h("div", { class: "finale-sheet" }, h("header", {}, who), element, total),
    steps: steps.length,

    /**
     * Show a step, and return the function that rolls the total on to it.
     * @type {(index: number) => (progress: number) => void}
     */
    uncover(index) {
      const from = index ? steps[index - 1].total : start;
      const change = steps[index].total - from;
      steps[index].show();
      return (progress) =>
        setText(total, format(from + Math.round((change * progress) / unit) * unit));
    },
  };
}

/**
 * Ticks that come ever faster, before the step that decides the game.
 * @param {FinaleStage} stage
 */
async function buildSuspense(stage) {
  for (const milliseconds of SUSPENSE_TICKS_MS) {
    playSound("tick");
    await stage.wait(milliseconds);
  }
}
