/** The last picture of every finale: the winners, under confetti. */

import { h } from "../../lib/dom.js";
import { seatColour } from "../../lib/names.js";
import { playSound } from "../../sound/sounds.js";
import { verdict, winnersOf } from "../results.js";

/** @import {FinaleStage, GameModule, Scene} from "../contract.js" */

const SHOWN_MS = 2800;
const CONFETTI = 60;
const COLOURS = 6;

/** @type {(stage: FinaleStage, game: GameModule, scene: Scene) => Promise<void>} */
export function showWinners(stage, game, scene) {
  const winners = winnersOf(scene);
  const pieces = winners.map((seat) => h("span", { class: "piece" }, game.piece(scene.view, seat)));
  stage.element.append(
    h(
      "div",
      { class: "finale-winners" },
      h("div", { class: "finale-winners-pieces", style: { "--count": winners.length } }, pieces),
      h("p", { class: "finale-verdict" }, verdict(scene)),
      h("p", { class: "numeral" }, game.account(scene.view, winners[0]).score),
      Array.from({ length: CONFETTI }, (_, index) => scrapOfConfetti(index)),
    ),
  );
  playSound("fanfare");
  return stage.wait(SHOWN_MS);
}

/** @param {number} index */
const scrapOfConfetti = (index) =>
  h("i", {
    class: "finale-confetti",
    style: {
      left: `${(100 * index) / CONFETTI}%`,
      background: seatColour(index % COLOURS),
      "--drift": Math.random() - 0.5,
      "--lateness": Math.random(),
    },
  });
