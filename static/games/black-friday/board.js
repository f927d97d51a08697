/** Joins the aisle, the panel and the controls, and holds the player's selection. */

import { fill } from "../../lib/dom.js";
import { delay } from "../../lib/motion.js";
import { redraw } from "../../lib/redraw.js";
import { playSound } from "../../sound/sounds.js";
import { createLiveDialogs } from "../../table/live-dialog.js";
import { controlsState, drawControls } from "./controls/controls.js";
import { decisionIn, marksFor, tipFor } from "./controls/decision.js";
import { viewAfter, withoutPrompt } from "./interim-view.js";
import { momentOf } from "./moments.js";
import { cardsOnTable, clearCards, layOutCards, turnCardsOver } from "./overlay.js";
import { createLapScores } from "./panel/lap-scores.js";
import { drawPanel } from "./panel/panel.js";
import { scoring } from "./panel/scores.js";
import { createAisleView } from "./store/aisle-view.js";
import { tips } from "./text/choices.js";

/** @import { Board, GameEvent, TableHost } from "../../table/contract.js" */
/** @import { AisleView } from "./store/aisle-view.js" */
/** @import { Action, Move, Scene, View } from "./types.js" */

const READING_MS = 2500;

/** @implements {Board<View>} */
export class BlackFridayBoard {
  /** @type {AisleView | null} built when the first view says how long the aisle is */
  #aisleView = null;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Action | null} */
  #selected = null;
  #dialogs = createLiveDialogs();
  #lapScores;
  #host;

  /** @param {TableHost} host */
  constructor(host) {
    this.#host = host;
    this.#lapScores = createLapScores(!this.#onTv);
    // Nobody can put a television's scores away, so there they go beside the store.
    (this.#onTv ? host.controls : host.overlay).append(this.#lapScores.element);
  }

  /** @param {Scene} scene */
  render(scene) {
    const { view, seat, players, prompt } = scene;
    const newStep = step(scene) !== (this.#scene && step(this.#scene));
    const [followed, wasFollowed] = [scene, this.#scene].map(followedSeat);
    if (newStep) this.#selected = this.#host.loadSelection(step(scene)) ?? null;
    // The floor plan is chosen for the room that the panel and the controls leave.
    this.#show(scene);
    this.#aisleView ??= createAisleView(this.#host.viewport, view.stacks.length, (space, colour) =>
      this.#tap(space, colour),
    );
    const names = players.map(({ name }) => name);
    this.#aisleView.aisle.show(view, { names, viewer: seat ?? followed });
    this.#markChoices(scene);
    this.#lapScores.render(scene);
    this.#dialogs.render(scene);
    if (this.#onTv && view.phase !== "gather") this.#host.viewport.overview();
    if (followed !== null) this.#aisleView.closeUp([view.seats[followed].space]);
    else if (wasFollowed !== null) this.#host.viewport.overview();
    if (newStep && prompt && seat !== null) {
      const destinations = prompt.actions.flatMap((action) => action.to ?? []);
      this.#aisleView.follow([view.seats[seat].space, ...destinations]);
    }
  }

  /** @param {Action} action */
  preselect(action) {
    if (!this.#scene) return;
    this.#selected = action;
    this.#host.saveSelection(step(this.#scene), action);
    this.#lapScores.close();
    this.#showControls(this.#scene);
    this.#markChoices(this.#scene);
  }

  /** @type {(event: GameEvent, next: Scene) => Promise<void>} */
  async uncover(event, { view, players }) {
    if (event.type !== "reveal" || !this.#scene) return;
    const { overlay, panel } = this.#host;
    const scene = withoutPrompt(this.#scene);
    this.#lapScores.close();
    // A television's panel has room for the cards, so there they need not hide the store.
    if (this.#onTv) {
      this.#show({ ...scene, view: viewAfter(scene.view, event) });
      return turnCardsOver(panel);
    }
    this.#show(scene);
    const names = players.map((player) => player.name);
    const { cards, boosted } = event;
    layOutCards(overlay, cardsOnTable({ cards, boosted }, view.guide.boosts, names));
    await turnCardsOver(overlay);
  }

  /** @type {(event: GameEvent, next: Scene) => Promise<void>} */
  async animate(event, next) {
    if (!this.#scene || !this.#aisleView) return;
    const scene = withoutPrompt(this.#scene);
    this.#show(scene);
    const moment = momentOf(event, scene);
    await Promise.all([
      moment && this.#host.showMoment(...moment),
      this.#animateEvent(event, scene, next, this.#aisleView),
    ]);
    this.#show({ ...scene, view: viewAfter(scene.view, event, next.view) });
  }

  geometry() {
    return this.#aisleView?.aisle.layout;
  }

  destroy() {
    this.#dialogs.close();
    this.#lapScores.close();
  }

  /**
   * @param {GameEvent} event
   * @param {Scene} scene
   * @param {Scene} next
   * @param {AisleView} aisleView
   */
  async #animateEvent(event, scene, next, { aisle, follow, closeUp }) {
    if (event.type !== "reveal") aisle.mark({});
    switch (event.type) {
      case "reveal":
        return clearCards(this.#host.overlay);
      case "move": {
        const followed = followedSeat(scene);
        const spaces = event.moves.flatMap((/** @type {Move} */ { seat, from, to }) =>
          (followed ?? seat) === seat ? [from, to] : [],
        );
        if (spaces.length) (this.#onTv ? closeUp : follow)(spaces);
        return aisle.hop(event.moves);
      }
      case "home":
        return playSound("flag");
      case "pivot":
        return aisle.pivot();
      case "take": {
        const { seat, space, colour } = event;
        const { points } = viewAfter(scene.view, event, next.view).seats[seat];
        await aisle.take({ seat, space, colour }, points - scene.view.seats[seat].points);
        return playSound("chip");
      }
      case "lap_end":
        if (this.#onTv) this.#host.viewport.overview();
        playSound("till");
        this.#lapScores.show(event.lap, event.scores, next);
        return delay(READING_MS);
      case "lap_start":
        return aisle.restock(next.view);
    }
  }

  get #onTv() {
    return this.#host.mode === "tv";
  }

  /** @param {Scene} scene */
  #show(scene) {
    this.#scene = scene;
    fill(this.#host.panel, drawPanel(scene));
    this.#showControls(scene);
  }

  /** @param {Scene} scene */
  #showControls(scene) {
    if (this.#onTv) return;
    const { controls, act } = this.#host;
    const decision = decisionIn(scene, this.#selected);
    const state = controlsState(scene, decision);
    redraw(controls, state, () =>
      drawControls(state, {
        select: (action) => this.#pick(action),
        commit: act,
        explain: () => this.#dialogs.open(scoring),
      }),
    );
    if (decision) controls.dataset.decision = decision.kind;
    else delete controls.dataset.decision;
  }

  /**
   * Mark the choices on the board, and give their tip.
   * @param {Scene} scene
   */
  #markChoices(scene) {
    const { controls, tip } = this.#host;
    const decision = decisionIn(scene, this.#selected);
    this.#aisleView?.aisle.mark(marksFor(scene, decision));
    if (!decision) return;
    const topic = tipFor(decision, scene.view);
    tip(topic, controls.querySelector(".bf-choices") ?? controls, tips(scene.view.guide)[topic]);
  }

  /**
   * Tapping a space or a chip is a short cut to its button.
   * @type {(space: number, colour?: string | null) => void}
   */
  #tap(space, colour) {
    const scene = this.#scene;
    if (!scene || scene.seat === null) return;
    const ownStack = colour && space === scene.view.seats[scene.seat].space;
    const action = scene.prompt?.actions.find(
      (each) => each.to === space || (ownStack && each.colour === colour),
    );
    if (action) this.#pick(action);
  }

  /** @param {Action} action */
  #pick(action) {
    playSound(action.type === "play" ? "card" : "tick");
    this.preselect(action);
  }
}

/** @param {Scene | null} scene */
const followedSeat = (scene) =>
  typeof scene?.followed === "number" && scene.view.phase !== "over" ? scene.followed : null;

/**
 * A selection lasts for one step of one turn.
 * @param {Scene} scene
 */
const step = ({ seat, view }) => [seat, view.lap, view.turn, view.phase, view.choosers].join();
