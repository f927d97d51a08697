/** Joins the parts of the table, and holds what the player has picked but not yet sent. */

import { h } from "../../lib/dom.js";
import { delay } from "../../lib/motion.js";
import { createLiveDialogs } from "../../table/live-dialog.js";
import { createBlock } from "./auction/auction.js";
import { createShowcase } from "./cards/active-card.js";
import { createHand } from "./cards/hand.js";
import { createDesk } from "./controls/action-bar.js";
import { readTurn } from "./controls/turn.js";
import { sheet as slipSheet } from "./money/bet-slip.js";
import { createStatus } from "./panel/status.js";
import { createCircuit } from "./track/track-view.js";
import { words } from "./words.js";

/** @import {Action, GameEvent, TableHost} from "../../table/contract.js" */
/** @import {Turn} from "./controls/turn.js" */
/** @import {Choice, Gestures, Scene, View} from "./types.js" */

/** A line that moves nothing stays marked for this long. */
const IDLE_LINE_MS = 350;

/**
 * A choice lasts as long as this does, whatever the others do meanwhile.
 * @param {View} view
 */
const momentOf = (view) =>
  JSON.stringify([
    view.seat,
    view.phase,
    view.auction?.car,
    view.hands,
    view.line,
    view.bets_placed,
  ]);

/** @type {Record<string, (action: Action) => Choice>} */
const AS_CHOICE = {
  bid: ({ amount }) => ({ amount }),
  pass: () => ({ amount: 0 }),
  play: ({ card }) => ({ card }),
  wild: ({ car }) => ({ car }),
  move: ({ to }) => ({ target: String(to) }),
  catch_up: ({ to }) => ({ target: String(to) }),
  force_off: ({ type }) => ({ target: type }),
  bet: ({ car }) => ({ car }),
  trade: (hint) => ({ hint }),
};

export class Board {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Choice} */
  #choice = {};
  /** @type {{action: Action, card?: number, line: number | null} | null} sent once it is asked for */
  #sequel = null;
  /** @type {import("./track/track-view.js").Circuit | null} */
  #circuit = null;
  #sheets = createLiveDialogs();
  #hand = createHand(this.#sheets, (card, byKey) => this.#pickCard(card, byKey));
  #status = createStatus({
    showCards: this.#hand.toggleSpread,
    showSlip: () => this.#sheets.open(slipSheet),
  });
  #host;
  #block;
  #showcase;
  #desk;
  #controls;
  #ready;

  /** @param {TableHost} host */
  constructor(host) {
    /** @type {Gestures} */
    const on = {
      choose: (changes) => this.#choose({ ...this.#choice, ...changes }),
      send: (actions) => this.#send(actions),
    };
    this.#host = host;
    this.#desk = createDesk(host, on, () => this.#putBack());
    this.#controls = h("div", { class: "tr-controls" }, [
      this.#hand.element,
      this.#desk.wilds,
      this.#desk.element,
    ]);
    this.#block = createBlock(host.overlay);
    this.#showcase = createShowcase(
      host,
      this.#status.dock,
      () => this.#circuit?.obstacles() ?? [],
    );
    host.panel.append(this.#status.element);
    this.#ready = createCircuit(host, on).then((circuit) => {
      this.#circuit = circuit;
      this.#draw();
    });
    this.#listenForShortcuts();
  }

  /** @param {Scene} scene */
  render(scene) {
    if (this.#scene && momentOf(this.#scene.view) !== momentOf(scene.view)) this.#choice = {};
    const action = scene.pending ? null : this.#takeSequel(scene);
    this.#scene = action ? { ...scene, pending: action } : scene;
    this.#draw();
    // The table is still showing this scene, and takes no action until it has finished.
    if (action) queueMicrotask(() => this.#host.act(action));
  }

  /** @type {(event: GameEvent, next: Scene) => Promise<void>} */
  async uncover({ type, seat, card }, { view, players }) {
    if (type !== "card") return;
    if (seat === view.seat) this.#hand.show(view, false);
    await this.#showcase.holdUp(card, players[seat].name);
  }

  /** @type {(event: GameEvent, next: Scene) => Promise<void>} */
  async animate(event, next) {
    const { type } = event;
    await this.#ready;
    if (event.path?.length) this.#showcase.giveWaySoon();
    await Promise.all([this.#block.animate(event, next), this.#circuit?.animate(event)]);
    if (type === "card") await this.#showcase.putDown();
    if (type === "wild") this.#showcase.nameWild(event.car);
    if (type === "skip" || type === "no_effect" || event.path?.length === 0) {
      await delay(IDLE_LINE_MS);
    }
    if (type === "move" || type === "skip") this.#showcase.nextLine();
  }

  /** @param {Action} action */
  preselect(action) {
    this.#choose(AS_CHOICE[action.type](action));
    if (action.type === "play") this.#hand.focus(action.card);
  }

  destroy() {
    this.#scene = null;
    this.#showcase.destroy();
    this.#sheets.close();
  }

  #listenForShortcuts() {
    /** @param {Event} event */
    const showCards = (event) => {
      // A long press is reported as a right-click, but may be the start of a drag.
      if (!this.#scene?.view.me || /** @type {PointerEvent} */ (event).pointerType === "touch") {
        return;
      }
      event.preventDefault();
      this.#hand.toggleSpread();
    };
    this.#host.listen("contextmenu", showCards);
    this.#host.listen("keydown", ({ key }) => key === "Escape" && this.#putBack());
  }

  /** @param {Choice} choice */
  #choose(choice) {
    if (this.#scene?.pending) return;
    this.#choice = choice;
    this.#draw();
  }

  /** @type {(card: number, byKey: boolean) => void} */
  #pickCard(card, byKey) {
    if (card === this.#choice.card) return this.#putBack();
    this.#choose({ card });
    if (!byKey) return;
    const first = [this.#circuit?.flags, this.#desk.wilds].find((group) => group?.firstChild);
    const next = first?.firstElementChild ?? this.#desk.element.lastElementChild;
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }

  #putBack() {
    const { card } = this.#choice;
    if (card === undefined) return;
    const byKey = document.activeElement?.matches(":focus-visible");
    this.#choose({});
    if (byKey) this.#hand.focus(card);
  }

  /** @param {Action[]} actions */
  #send([first, action]) {
    if (!this.#scene || this.#scene.pending) return;
    const { card, line } = this.#turnIn(this.#scene);
    this.#sequel = action ? { action, card: card?.id, line } : null;
    this.#host.act(first);
  }

  /**
   * The game makes a choice that has only one answer, so a sequel may never be asked for.
   * @param {Scene} scene
   */
  #takeSequel({ view, prompt }) {
    const sequel = this.#sequel;
    this.#sequel = null;
    if (!sequel || sequel.card !== view.card?.id || sequel.line !== view.line) return null;
    const { type, to, car } = sequel.action;
    return prompt?.actions.find((it) => it.type === type && it.to === to && it.car === car) ?? null;
  }

  /** @param {Scene} scene */
  #turnIn(scene) {
    return readTurn(scene, this.#choice, this.#host.track.spaces.length);
  }

  #draw() {
    const scene = this.#scene;
    if (!scene) return;
    const { view, pending } = scene;
    const { controls } = this.#host;
    const prompt = this.#circuit && !pending ? scene.prompt : null;
    const offered = this.#turnIn(scene);
    const turn = prompt ? offered : { ...offered, targets: [], wilds: [] };
    if (!view.me) this.#controls.remove();
    else if (!this.#controls.parentNode) controls.append(this.#controls);
    this.#status.show(scene);
    this.#block.render(scene);
    this.#hand.show(view, Boolean(prompt) && view.phase === "play", this.#choice.card);
    this.#sheets.render(scene);
    const desk = this.#desk.show(view, prompt, turn, this.#choice);
    this.#host.setData("actionBar", desk);
    this.#host.setData("stage", view.auction ? "auction" : "race");
    this.#circuit?.render(view, turn, this.#choice.target, Boolean(pending));
    this.#showcase.render(scene, turn);
    if (prompt) this.#openDecision(view.phase, turn);
    else delete controls.dataset.decision;
  }

  /** @type {(phase: View["phase"], turn: Turn) => void} */
  #openDecision(phase, { targets, wilds }) {
    const { controls, tip } = this.#host;
    const flag = this.#circuit?.flags.firstElementChild;
    controls.dataset.decision = phase;
    if (flag) {
      const kind = targets[0].leader ? "special" : "move";
      tip(kind, flag, words.tips[kind]);
    } else if (wilds.length) {
      tip("wild", this.#desk.wilds, words.tips.wild);
    } else if (phase !== "over") {
      tip(phase, (phase === "play" ? this.#hand : this.#desk).element, words.tips[phase]);
    }
  }
}
