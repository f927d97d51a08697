/** Joins the floor, the panel and the controls, and holds the player's selection. */

import { fill } from "../../lib/dom.js";
import { delay } from "../../lib/motion.js";
import { redraw } from "../../lib/redraw.js";
import { createLiveDialogs } from "../../table/live-dialog.js";
import { drawControls, offerIn } from "./controls.js";
import { decisionIn, marksFor, tipFor } from "./decision.js";
import { createFloor } from "./floor.js";
import { closed, following } from "./interim.js";
import { announcePivot, cardsOnTable, clearCards, turnCardsOver } from "./overlay.js";
import { drawPanel } from "./panel.js";
import { createReceipt } from "./receipt.js";
import { scoring } from "./scores.js";
import { words } from "./words.js";

/** @import { Board, GameEvent, TableHost } from "../../table/contract.js" */
/** @import { Floor } from "./floor.js" */
/** @import { Action, Move, Scene, View } from "./types.js" */

const READING_MS = 2500;

/** @implements {Board<View>} */
export class BlackFridayBoard {
  /** @type {Floor | null} built when the first view says how long the aisle is */
  #floor = null;
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Action | null} */
  #wish = null;
  #sheets = createLiveDialogs();
  #receipt;
  #host;

  /** @param {TableHost} host */
  constructor(host) {
    this.#host = host;
    this.#receipt = createReceipt(host.mode !== "tv");
    host.overlay.append(this.#receipt.element);
  }

  /** @param {Scene} scene */
  render(scene) {
    const { view, seat, prompt } = scene;
    const newStep = step(scene) !== (this.#scene && step(this.#scene));
    if (newStep) this.#wish = null;
    // The floor plan is chosen for the room that the panel and the controls leave.
    this.#show(scene);
    this.#floor ??= createFloor(this.#host.viewport, view.stacks.length, (space, colour) =>
      this.#tap(space, colour),
    );
    this.#floor.aisle.show(view, seat);
    this.#point(scene);
    this.#receipt.render(scene);
    this.#sheets.render(scene);
    if (newStep && prompt && seat !== null) {
      const destinations = prompt.actions.flatMap((action) => action.to ?? []);
      this.#floor.follow([view.seats[seat].space, ...destinations]);
    }
  }

  /** @param {Action} action */
  preselect(action) {
    if (!this.#scene) return;
    this.#wish = action;
    this.#receipt.close();
    this.#showControls(this.#scene);
    this.#point(this.#scene);
  }

  /** @type {(event: GameEvent, next: Scene) => Promise<void>} */
  async uncover({ type, cards, boosted }, { view, players }) {
    if (type !== "reveal" || !this.#scene) return;
    this.#show(closed(this.#scene));
    this.#receipt.close();
    const names = players.map((player) => player.name);
    const table = cardsOnTable({ cards, boosted }, view.guide.boosts, names);
    await turnCardsOver(this.#host.overlay, table);
  }

  /** @type {(event: GameEvent, next: Scene) => Promise<void>} */
  async animate(event, next) {
    if (!this.#scene || !this.#floor) return;
    const scene = closed(this.#scene);
    this.#show(scene);
    await this.#perform(event, next, this.#floor);
    this.#show({ ...scene, view: following(scene.view, event) });
  }

  destroy() {
    this.#sheets.close();
  }

  /** @type {(event: GameEvent, next: Scene, floor: Floor) => Promise<void> | undefined} */
  #perform(event, next, { aisle, follow }) {
    const { overlay } = this.#host;
    switch (event.type) {
      case "reveal":
        return clearCards(overlay);
      case "move":
        aisle.mark({});
        follow(event.moves.flatMap((/** @type {Move} */ move) => [move.from, move.to]));
        return aisle.hop(event.moves);
      case "pivot":
        aisle.pivot();
        return announcePivot(overlay);
      case "take":
        aisle.mark({});
        return aisle.take(event.seat, event.space, event.colour);
      case "lap_end":
        aisle.mark({});
        this.#receipt.show(event.lap, event.scores, next);
        return delay(READING_MS);
      case "lap_start":
        return aisle.restock(next.view);
    }
  }

  /** @param {Scene} scene */
  #show(scene) {
    this.#scene = scene;
    fill(this.#host.panel, drawPanel(scene));
    this.#showControls(scene);
  }

  /** @param {Scene} scene */
  #showControls(scene) {
    const { controls, act } = this.#host;
    const decision = decisionIn(scene, this.#wish);
    const offer = offerIn(scene, decision);
    redraw(controls, offer, () =>
      drawControls(offer, {
        select: (action) => this.preselect(action),
        commit: act,
        explain: () => this.#sheets.open(scoring),
      }),
    );
    if (decision) controls.dataset.decision = decision.kind;
    else delete controls.dataset.decision;
  }

  /**
   * Mark the choices on the board, and give their tip.
   * @param {Scene} scene
   */
  #point(scene) {
    const { controls, tip } = this.#host;
    const decision = decisionIn(scene, this.#wish);
    this.#floor?.aisle.mark(marksFor(scene, decision));
    if (!decision) return;
    const topic = tipFor(decision, scene.view.pivoted);
    tip(
      topic,
      controls.querySelector(".bf-choices") ?? controls,
      words.tips(scene.view.guide)[topic],
    );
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
    if (action) this.preselect(action);
  }
}

/**
 * A selection lasts for one step of one turn.
 * @param {Scene} scene
 */
const step = ({ view }) => [view.lap, view.turn, view.phase, view.choosers].join();
