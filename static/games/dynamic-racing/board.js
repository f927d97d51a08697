/** Joins the circuit, the cockpit and the panel, and keeps the decision that is being made. */

import { gettext } from "../../lib/i18n.js";
import { toast } from "../../lib/toast.js";
import { createLiveDialogs } from "../../table/live-dialog.js";
import { AUTO_END_HELP, createCockpit } from "./cockpit/cockpit.js";
import { piles } from "./cockpit/piles.js";
import { Plan } from "./cockpit/plan.js";
import { Reaction } from "./cockpit/reaction.js";
import { createTips } from "./cockpit/tips.js";
import { createPanel } from "./panel/panel.js";
import { createReveal } from "./panel/reveal.js";
import { createTrackView } from "./track/track-view.js";

/** @import {GameEvent, TableHost} from "../../table/contract.js" */
/** @import {Action, Scene, View} from "./types.js" */

/** A draft lasts as long as this does: through rivals' moves, a pause, sealing and taking back. */
const stepOf = (/** @type {View} */ { seat, round, phase, speed, me }) =>
  JSON.stringify([seat, round, phase, speed, me?.from, me?.hand, me?.deck, me?.next_corner]);

export class Board {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Plan | Reaction | null} */
  #draft = null;
  /** @type {import("./track/track-view.js").TrackView | null} */
  #track = null;
  #reveal = createReveal();
  #panel = createPanel();
  #dialogs = createLiveDialogs();
  #cockpit = createCockpit({
    shift: (gear) => this.#shift(gear),
    pick: (stack) => this.#pick(stack),
    toggle: (name) => this.#change((draft) => draft instanceof Plan || draft.toggle(name)),
    toggleAutoEnd: () => this.#toggleAutoEnd(),
    commit: () => this.#commit(),
    openPiles: () => this.#dialogs.open(piles),
  });
  #host;
  #tip;

  /** @param {TableHost} host */
  constructor(host) {
    this.#host = host;
    this.#tip = createTips(host);
    host.panel.append(this.#panel.element);
    (host.mode === "tv" ? host.overlay : this.#panel.dock).append(this.#reveal.element);
  }

  /** @param {Scene} scene */
  render(scene) {
    const before = this.#scene?.view;
    const { view, prompt } = scene;
    this.#scene = scene;
    this.#track ??= createTrackView(this.#host, view);
    const sameStep = before && stepOf(before) === stepOf(view);
    if (!sameStep) this.#draft = null;
    if (prompt)
      this.#draft ??= view.phase === "plan" ? new Plan(view, prompt) : new Reaction(view, prompt);
    const sealed = view.me?.plan ?? (sameStep && before.me?.plan);
    if (sealed) this.#draft?.adopt(sealed);

    this.#panel.show(scene);
    this.#dialogs.render(scene);
    this.#reveal.show(scene);
    this.#showDecision(scene);
  }

  /** @type {(event: GameEvent, next: Scene) => Promise<void>} */
  async uncover(event, next) {
    const { view, players } = next;
    this.#closeDecision(event.type === "shift" ? next : this.#scene);
    this.#track?.prepare(event);
    if (event.type === "reveal") {
      // The new order would give the cards away.
      const { standings } = this.#scene?.view ?? view;
      this.#panel.show({ ...next, view: { ...view, standings } });
    }
    if (event.type === "draw" && view.me) await this.#cockpit.deal(next, event.cards);
    await this.#reveal.animate(event, players[event.seat]?.name);
  }

  /** @param {GameEvent} event */
  async animate(event) {
    await this.#track?.animate(event);
  }

  /** @param {Action} action */
  preselect(action) {
    this.#change((draft) => draft.adopt(action));
  }

  destroy() {
    this.#scene = null;
    this.#dialogs.close();
  }

  get #open() {
    return Boolean(this.#draft && this.#scene?.prompt && !this.#scene.pending);
  }

  /** Events mean that the step is over, though the next scene comes only after them. @param {Scene | null} scene */
  #closeDecision(scene) {
    delete this.#host.controls.dataset.decision;
    if (!scene || !(this.#draft || this.#scene?.prompt || this.#scene?.sealed)) return;
    this.#draft = null;
    this.#scene &&= { ...this.#scene, prompt: null, sealed: false };
    this.#cockpit.show({ ...scene, pending: null }, null, undefined, false);
  }

  /** @param {Scene} scene */
  #showDecision(scene) {
    const { view, prompt } = scene;
    const { controls } = this.#host;
    const [draft, offer] = [this.#draft, this.#draft?.offer];
    const driving = view.me && view.phase !== "over" && !view.cars[view.seat].finish_round;
    if (!driving) this.#cockpit.element.remove();
    else if (!this.#cockpit.element.isConnected) controls.append(this.#cockpit.element);
    if (driving) this.#cockpit.show(scene, draft, offer, this.#open);
    this.#track?.render(view, offer?.forecast);

    if (this.#open) controls.dataset.decision = view.phase;
    else delete controls.dataset.decision;
    if (this.#open && prompt && draft && offer)
      this.#tip(prompt.id, view.phase, offer, draft.extras);
  }

  /** @param {(draft: Plan | Reaction) => unknown} edit */
  #change(edit) {
    if (!this.#scene || !this.#draft || !this.#open) return;
    edit(this.#draft);
    this.#showDecision(this.#scene);
  }

  /** @param {number} gear */
  #shift(gear) {
    const me = this.#scene?.view.me;
    this.#change((draft) => {
      if (!(draft instanceof Plan)) return;
      if (draft.gears.includes(gear)) draft.shift(gear);
      else toast(whyNoShift(me.shift_costs[gear - 1], me.turbo));
    });
  }

  /** @param {number[]} stack */
  #pick(stack) {
    this.#change((draft) => {
      const refusal = draft.refusal(stack[0]);
      if (refusal) toast(refusal);
      else draft.pick(stack);
    });
  }

  #toggleAutoEnd() {
    this.#change((draft) => {
      if (!(draft instanceof Plan)) return;
      draft.toggleAutoEnd();
      toast(draft.autoEnd ? AUTO_END_HELP : gettext("You will be asked to end each turn."));
    });
  }

  async #commit() {
    const draft = this.#draft;
    const { action, warning } = draft?.offer ?? {};
    if (warning && !(await this.#host.confirm(warning, gettext("Spin anyway")))) return;
    // The timer may have moved the race on while the question was up.
    if (action && draft === this.#draft) this.#host.act(action);
  }
}

/** @type {(cost: number | null, turbo: number) => string} */
function whyNoShift(cost, turbo) {
  if (cost === null) return gettext("You can shift two gears at most.");
  return cost > turbo
    ? gettext("Shifting two gears costs a Turbo.")
    : gettext("Your hand cannot fill this gear.");
}
