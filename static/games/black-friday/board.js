/** Joins the aisle, the panel and the controls, and holds the player's selection. */

import { fill, h } from "../../lib/dom.js";
import { around } from "../../lib/geometry.js";
import { beat } from "../../lib/motion.js";
import { redraw } from "../../lib/redraw.js";
import { Aisle } from "./aisle.js";
import { drawControls, offerIn } from "./controls.js";
import { decisionIn, marksFor } from "./decision.js";
import { planFor } from "./layout.js";
import { announcePivot, cardsOnTable, receipt, turnCardsOver } from "./overlay.js";
import { drawPanel } from "./panel.js";
import { openScoring } from "./scores.js";
import { words } from "./words.js";

/** @import { Board, GameEvent, TableHost } from "../../table/contract.js" */
/** @import { Action, LapScore, Move, Scene, View } from "./types.js" */

const READING_MS = 2500;

/** @implements {Board<View>} */
export class BlackFridayBoard {
  #host;
  #aisle = new Aisle(planFor({ width: 16, height: 10 }));
  #scores = h("div", { class: "bf-scores" });
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Action | null} */
  #wish = null;
  #scoresClosed = false;

  /** @param {TableHost} host */
  constructor(host) {
    this.#host = host;
    host.overlay.append(this.#scores);
    host.viewport.show(this.#aisle.element, this.#aisle.layout);
    host.viewport.onResize((room) => this.#fit(room));
    this.#aisle.element.addEventListener("click", (event) => this.#tap(event));
  }

  /** @param {Scene} scene */
  render(scene) {
    const newStep = step(scene) !== (this.#scene && step(this.#scene));
    if (newStep) {
      this.#wish = null;
      this.#scoresClosed = false;
    }
    this.#scene = scene;
    this.#aisle.show(scene.view);
    fill(this.#host.panel, drawPanel(scene));
    this.#offer(scene);
    if (newStep && scene.prompt && scene.seat !== null) {
      const destinations = scene.prompt.actions.flatMap((action) => action.to ?? []);
      this.#follow([scene.view.seats[scene.seat].space, ...destinations]);
    }
  }

  /** @param {Action} action */
  preselect(action) {
    this.#wish = action;
    this.#scoresClosed = true;
    if (this.#scene) this.#offer(this.#scene);
  }

  /**
   * @param {GameEvent} event
   * @param {Scene} next
   */
  async animate(event, next) {
    const { overlay } = this.#host;
    this.#closeStep(event);
    switch (event.type) {
      case "reveal": {
        const { cards, boosted } = event;
        this.#hideScores();
        const table = cardsOnTable({ cards, boosted }, next.view.guide.boosts, namesIn(next));
        return turnCardsOver(overlay, table);
      }
      case "move":
        this.#aisle.mark({});
        this.#follow(event.moves.flatMap((/** @type {Move} */ move) => [move.from, move.to]));
        return this.#aisle.hop(event.moves);
      case "pivot":
        this.#aisle.pivot();
        return announcePivot(overlay);
      case "take":
        return this.#aisle.take(event.seat, event.space, event.colour);
      case "lap_end":
        this.#aisle.mark({});
        this.#showScores(event.lap, event.scores, next);
        return beat(READING_MS);
      case "lap_start":
        return this.#aisle.restock(next.view);
    }
  }

  /**
   * While a step's outcome is animated, nobody is choosing or sending any more.
   * @param {GameEvent} event
   */
  #closeStep(event) {
    if (!this.#scene) return;
    const { view, pending } = this.#scene;
    const seats = view.seats.map((shopper, seat) =>
      event.type === "reveal"
        ? { ...shopper, card: event.cards[seat], boosted: event.boosted.includes(seat) }
        : shopper,
    );
    const me = view.me && { sealed: pending ?? view.me.sealed };
    this.#scene = {
      ...this.#scene,
      view: { ...view, seats, me, waiting: [] },
      prompt: null,
      pending: null,
    };
    fill(this.#host.panel, drawPanel(this.#scene));
    this.#showControls(this.#scene, null);
  }

  /**
   * @param {Scene} scene
   * @param {import("./decision.js").Decision | null} decision
   */
  #showControls(scene, decision) {
    const { controls, act } = this.#host;
    const offer = offerIn(scene, decision);
    redraw(controls, offer, () =>
      drawControls(offer, {
        select: (action) => this.preselect(action),
        commit: act,
        explain: () => this.#scene && openScoring(this.#scene),
      }),
    );
    if (decision) controls.setAttribute("data-decision", decision.kind);
    else controls.removeAttribute("data-decision");
  }

  /**
   * Draw all that depends on the selection.
   * @param {Scene} scene
   */
  #offer(scene) {
    const { controls } = this.#host;
    const { view } = scene;
    const decision = decisionIn(scene, this.#wish);
    this.#showControls(scene, decision);
    this.#aisle.mark(marksFor(scene, decision));

    const lastLap = view.lap_scores.at(-1);
    if (lastLap && view.turn === 1 && view.phase === "reveal" && !this.#scoresClosed) {
      this.#showScores(view.lap - 1, lastLap, scene);
    } else {
      this.#hideScores();
    }

    if (!decision) return;
    const tip = decision.kind === "reveal" && view.pivoted ? "return" : decision.kind;
    this.#host.tip(tip, controls.querySelector(".bf-choices") ?? controls, words.tips[tip]);
  }

  /**
   * @param {number} lap
   * @param {LapScore[]} scores
   * @param {Scene} scene
   */
  #showScores(lap, scores, scene) {
    const close = () => {
      this.#scoresClosed = true;
      this.#hideScores();
    };
    const closable = this.#host.mode !== "tv";
    const names = namesIn(scene);
    redraw(this.#scores, [lap, names], () => receipt(lap, scores, names, closable ? close : null));
  }

  #hideScores() {
    redraw(this.#scores, null, () => null);
  }

  /**
   * Tapping a space or a chip is a short cut to its button.
   * @param {MouseEvent} event
   */
  #tap({ target }) {
    const scene = this.#scene;
    if (!(target instanceof Element) || !scene || scene.seat === null) return;
    const space = Number(target.closest("[data-space]")?.getAttribute("data-space") ?? Number.NaN);
    const colour = target.closest("[data-colour]")?.getAttribute("data-colour");
    const ownStack = colour && space === scene.view.seats[scene.seat].space;
    const action = scene.prompt?.actions.find(
      (each) => each.to === space || (ownStack && each.colour === colour),
    );
    if (action) this.preselect(action);
  }

  /** @param {{width: number, height: number}} room */
  #fit(room) {
    const old = this.#aisle.layout;
    const plan = planFor(room, this.#scene ? old.columns : undefined);
    if (plan.width === old.width && plan.height === old.height) return;
    this.#aisle.arrange(plan);
    this.#host.viewport.show(this.#aisle.element, plan);
    if (this.#scene) this.#aisle.mark(marksFor(this.#scene, decisionIn(this.#scene, this.#wish)));
  }

  /** @param {number[]} spaces */
  #follow(spaces) {
    this.#host.viewport.follow(around(spaces.map((space) => this.#aisle.layout.spaces[space])));
  }
}

/**
 * A selection lasts for one step of one turn.
 * @param {Scene} scene
 */
const step = ({ view }) => [view.lap, view.turn, view.phase, view.choosers].join();

/** @param {Scene} scene */
const namesIn = (scene) => scene.players.map((player) => player.name);
