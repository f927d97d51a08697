/** A lap's scores, which lie over the board until the player moves on. */

import { h } from "../../../lib/dom.js";
import { createBackCloser } from "../../../lib/history.js";
import { gettext } from "../../../lib/i18n.js";
import { iconButton } from "../../../lib/icons.js";
import { redraw } from "../../../lib/redraw.js";
import { lapTable } from "./scores.js";

/** @import { LapScore, Scene } from "../types.js" */

/** @param {boolean} closable */
export function createLapScores(closable) {
  const element = h("div", { class: "bf-scores" });
  /** The lap whose scores were put away. */
  let read = 0;
  let showing = 0;
  const letBackClose = createBackCloser(close);

  /** @type {(lap: number, scores: LapScore[], scene: Scene) => void} */
  function show(lap, scores, { players }) {
    if (lap === read) return;
    showing = lap;
    letBackClose(closable);
    const names = players.map((player) => player.name);
    redraw(element, [lap, names], () => {
      const button = closable && iconButton("close", gettext("Close the lap’s scores"), close);
      if (button) button.dataset.key = "close-scores";
      return h("div", { class: "bf-receipt" }, lapTable(lap, scores, names), button);
    });
  }

  function close() {
    if (showing) read = showing;
    showing = 0;
    letBackClose(false);
    redraw(element, null, () => null);
  }

  /** @param {Scene} scene */
  function render(scene) {
    const { lap, lap_scores: laps, turn, phase } = scene.view;
    if (laps.length && turn === 1 && phase === "reveal") return show(lap - 1, laps[lap - 2], scene);
    close();
    // A replay can come back to the start of this lap.
    read = 0;
  }

  return { element, show, close, render };
}
