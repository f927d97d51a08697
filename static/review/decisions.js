/** A seat's costliest decisions, one at a time: what was played, what was better, and why. */

import { fill, h } from "../lib/dom.js";
import { formatChance, gettext, pgettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { verdictMark } from "./verdict-mark.js";
import { choiceFor, choicesOf, mainDifference } from "./words.js";

/** @import {Choice, Position, ReviewModule} from "../table/contract.js" */
/** @import {Moment} from "./request.js" */
/** @import {Verdict} from "./verdict-mark.js" */

/**
 * @typedef {object} Decision
 * @property {number} at the timeline's moment at which it was open
 * @property {string} stage
 * @property {Position} position
 * @property {{verdict: Verdict, choice: Choice, chance: number, reason?: string}[]} moves played, then better
 * @property {string} [caveat] said where the previews show no reason
 */

const VERDICTS = { played: pgettext("a move", "Played"), better: pgettext("a move", "Better") };

/** @type {(words: ReviewModule, moment: Moment, view: any, track: any) => Decision} */
export function readDecision(words, moment, view, track) {
  const position = { view, track, choices: choicesOf(moment.prompt) };
  const [played, better] = [moment.played, moment.better].map(
    (action) => /** @type {Choice} */ (choiceFor(action, position.choices)),
  );
  const difference = mainDifference(words, better, played, position);
  return {
    at: moment.step - 1,
    stage: words.stage?.(view) ?? gettext("Move {move}", { move: moment.step }),
    position,
    moves: [
      {
        verdict: "played",
        choice: played,
        chance: moment.played_chance,
        reason: difference?.worse,
      },
      {
        verdict: "better",
        choice: better,
        chance: moment.better_chance,
        reason: difference?.better,
      },
    ],
    caveat: difference?.weight
      ? undefined
      : gettext(
          "No simple reason shows on the board. When bots played on from here many times, the second move won more often.",
        ),
  };
}

/**
 * @param {ReviewModule} words
 * @param {Decision[]} decisions at least one
 * @param {{open: (decision: Decision) => void, playOn: (at: number) => void}} on
 */
export function createDecisions(words, decisions, on) {
  const tabs = decisions.map((decision, index) =>
    h(
      "button",
      { class: "button", "aria-pressed": false, onclick: () => on.open(decision) },
      h("span", { class: "review-number numeral", "aria-hidden": true }, index + 1),
      decision.stage,
    ),
  );
  const card = h("div", { class: "review-decision", "aria-live": "polite" });
  const title = gettext("Costliest decisions");
  const element = h(
    "section",
    { class: "review-decisions", "aria-label": title },
    h("h2", { class: "eyebrow" }, title),
    h("div", { class: "review-tabs" }, tabs),
    card,
  );
  /** @type {Decision | null} */
  let described = null;

  /** @param {Decision} decision */
  function describe(decision) {
    const { at, position, moves, caveat } = decision;
    described = decision;
    fill(
      card,
      moves.map((move) => moveRow(words, move, position)),
      caveat && h("p", { class: "muted" }, caveat),
      playOnButton(gettext("Play from here"), () => on.playOn(at)),
    );
  }

  return {
    element,

    /**
     * The words stay when the board moves on, so that nothing shifts under a finger on the chart.
     * @param {Decision} [current] the one that is on the board
     */
    show(current) {
      for (const [index, tab] of tabs.entries())
        tab.ariaPressed = String(decisions[index] === current);
      if (current && current !== described) describe(current);
    },
  };
}

/** @type {(label: string | Element, onclick: () => void) => HTMLButtonElement} */
export const playOnButton = (label, onclick) =>
  h("button", { class: "button review-play-on", onclick }, icon("play"), label);

/** @type {(words: ReviewModule, move: Decision["moves"][0], position: Position) => Element} */
function moveRow(words, { verdict, choice, chance, reason }, position) {
  return h(
    "div",
    { class: "review-move", "data-verdict": verdict },
    h(
      "p",
      { class: "review-verdict" },
      verdictMark(verdict),
      h("b", {}, VERDICTS[verdict]),
      " ",
      h("span", {}, gettext("{chance} to win", { chance: formatChance(chance) })),
    ),
    h("p", { class: "review-name" }, words.nameMove(choice, position)),
    reason && h("p", { class: "review-reason" }, reason),
    h("div", { class: "review-picture", "aria-hidden": true }, words.picture?.(choice, position)),
  );
}
