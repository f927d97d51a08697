/** Holds a game's outcome back from the table until its finale has been played, or skipped. */

import { announce } from "../../lib/announce.js";
import { focusOn } from "../../lib/dom.js";
import { animationsOff } from "../../lib/motion.js";
import { verdict } from "../results.js";
import { openStage } from "./stage.js";
import { showWinners } from "./winners.js";

/** @import {GameEvent, GameModule, Scene} from "../contract.js" */
/** @typedef {{scene: Scene, events: GameEvent[], stop: AbortController}} Ending */

/**
 * @param {HTMLElement} table
 * @param {GameModule} game
 * @param {(scene: Scene, events: GameEvent[]) => void} reveal shows what was held back
 */
export function createFinale(table, game, reveal) {
  /** @type {Ending | null} */
  let ending = null;

  /** @param {Ending | null} next */
  function setEnding(next) {
    ending?.stop.abort();
    ending = next;
    // Parts of the page beyond the table, such as the menu's cup, hide by this.
    document.documentElement.toggleAttribute("data-outcome-hidden", next !== null);
  }

  /** @param {Ending} current */
  async function perform(current) {
    const { scene, stop } = current;
    const stage = openStage(table, stop);
    try {
      await game.finale?.play(stage, scene);
      await showWinners(stage, game, scene);
    } catch (error) {
      if (!stop.signal.aborted) reportError(error);
    }
    return stage.close();
  }

  return {
    /**
     * Take note that a move has ended the game.
     * @param {Scene} scene
     * @param {GameEvent[]} events the move's
     * @param {(events: GameEvent[]) => Promise<void>} playMove gets those that give nothing away
     */
    async begin(scene, events, playMove) {
      const cut = events.findLastIndex(({ type }) => !game.finale?.replaces.includes(type)) + 1;
      const current = { scene, events: events.slice(cut), stop: new AbortController() };
      setEnding(current);
      await playMove(events.slice(0, cut));
      const hadFocus = ending === current && !animationsOff() && (await perform(current));
      if (ending !== current) return;
      setEnding(null);
      reveal(current.scene, current.events);
      announce(verdict(current.scene));
      if (hadFocus) focusOn(table, "results");
    },

    /**
     * Keep a scene for later if it would give the outcome away. Returns whether it did.
     * @param {Scene} scene
     */
    withhold(scene) {
      if (!ending || !scene.view.results) return false;
      ending.scene = scene;
      return true;
    },

    /** End at once, and reveal nothing: the table has gone on to something else. */
    cancel: () => setEnding(null),
  };
}
