/** One press can stand for several actions: "play this card, then drive to that flag". */

/** @import {Action} from "../../../table/contract.js" */
/** @import {Scene} from "../types.js" */
/** @import {Turn} from "./turn.js" */

/** The actions that are still to be sent, each once the one before it is confirmed. */
export class FollowUps {
  /** @type {Action[]} */
  #actions = [];
  /** @type {Turn | null} */
  #turn = null;

  /**
   * @param {Action[]} actions
   * @param {Turn} turn the card and line that they were chosen for
   */
  set(actions, turn) {
    this.#actions = actions;
    this.#turn = turn;
  }

  /**
   * Removes and returns the next action that this scene asks for. The game itself makes any choice
   * that has only one answer, so an action that is not asked for is dropped.
   * @param {Scene} scene
   */
  next(scene) {
    const index = this.#actions.findIndex((action) => this.#isAskedFor(action, scene));
    const action = this.#actions[index] ?? null;
    this.#actions = action ? this.#actions.slice(index + 1) : [];
    return action;
  }

  /** @type {(action: Action, scene: Scene) => boolean} */
  #isAskedFor({ type, to, car }, { view, prompt }) {
    if (!prompt || view.card?.id !== this.#turn?.card?.id) return false;
    if (prompt.extra_actions?.some((extra) => extra.type === type)) return true;
    return (
      view.line === this.#turn?.line &&
      prompt.actions.some((each) => each.type === type && each.to === to && each.car === car)
    );
  }
}
