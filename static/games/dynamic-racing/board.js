/** Joins the circuit, the cockpit and the panel, and keeps the decision that is being made. */

import { gettext } from "../../lib/i18n.js";
import { toast } from "../../lib/toast.js";
import { playSound } from "../../sound/sounds.js";
import { createLiveDialogs } from "../../table/live-dialog.js";
import { AUTO_END_HELP, createCockpit } from "./cockpit/cockpit.js";
import { within } from "./cockpit/hand.js";
import { piles } from "./cockpit/piles.js";
import { Plan } from "./cockpit/plan.js";
import { Reaction } from "./cockpit/reaction.js";
import { SpeedChoice } from "./cockpit/speed-choice.js";
import { Steps } from "./cockpit/steps.js";
import { createTips } from "./cockpit/tips.js";
import { createDraft } from "./garage/draft.js";
import { createCaption } from "./garage/explanation.js";
import { momentOf } from "./moments.js";
import { driversDialog } from "./panel/drivers-dialog.js";
import { createPanel } from "./panel/panel.js";
import { createReveal } from "./panel/reveal.js";
import { createTrackView } from "./track/track-view.js";
import { weatherButton, weatherDialog, weatherLegend } from "./weather/report.js";

/** @import {GameEvent, Prompt, TableHost} from "../../table/contract.js" */
/** @import {Action, Decision, Offer, Scene, View} from "./types.js" */

/** A decision lasts as long as this does: through rivals' moves, a pause, sealing and taking back. */
const stepOf = (/** @type {View} */ { seat, round, phase, speed, me }) =>
  JSON.stringify([
    seat,
    round,
    phase,
    speed,
    me?.from,
    me?.hand,
    me?.deck,
    me?.next_corner,
    me?.turn,
  ]);

/** @type {(view: View, prompt: Prompt, slow?: boolean) => Decision} */
function decisionFor(view, prompt, slow) {
  if (view.phase === "plan") return new Plan(view, prompt, slow);
  if (view.phase === "speed") return new SpeedChoice(prompt);
  return view.phase === "steps" ? new Steps(view, prompt) : new Reaction(view, prompt);
}

export class Board {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Decision | null} */
  #decision = null;
  /** @type {import("./track/track-view.js").TrackView | null} */
  #track = null;
  #reveal = createReveal();
  #panel = createPanel(() => this.#dialogs.open(driversDialog));
  #dialogs = createLiveDialogs();
  #cockpit = createCockpit({
    shift: (gear) => this.#shift(gear),
    pick: (stack) => this.#pick(stack),
    toggle: (key) => this.#change((decision) => decision.toggle?.(key)),
    toggleAutoEnd: () => this.#toggleAutoEnd(),
    commit: () => this.#commit(),
    openPiles: () => this.#dialogs.open(piles),
  });
  #host;
  #tip;
  #draft;

  /** @param {TableHost} host */
  constructor(host) {
    this.#host = host;
    this.#tip = createTips(host);
    this.#draft = createDraft(host);
    this.#panel.dock.append(this.#reveal.element);
    if (host.mode === "tv") host.overlay.append(this.#panel.dock);
    else host.panel.append(this.#panel.element);
    host.overlay.append(
      createCaption([this.#cockpit.element, this.#reveal.element], () => this.#scene?.view),
    );
  }

  /** @param {Scene} scene */
  render(scene) {
    const before = this.#scene?.view;
    const { view, prompt } = scene;
    this.#scene = scene;
    if (!this.#track) this.#setUp(view);
    const sameStep = before && stepOf(before) === stepOf(view);
    if (!sameStep) this.#decision = null;
    if (prompt && !view.draft) this.#decision ??= this.#begin(scene, prompt);
    const sealed = view.me?.plan ?? (sameStep && before.me?.plan);
    if (sealed) this.#decision?.adopt(sealed);

    this.#panel.show(scene);
    this.#dialogs.render(scene);
    this.#reveal.show(scene);
    this.#showDraft(scene);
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
    await this.#reveal.animate(event, players[event.seat]?.name, view.round);
  }

  /** @type {(event: GameEvent, next: Scene) => Promise<void>} */
  async animate(event, next) {
    if (event.type === "pick" || event.type === "market") await this.#draft.animate(event, next);
    const moment = this.#scene && momentOf(event, this.#scene.view, next);
    if (event.type === "finish") playSound("flag");
    await Promise.all([this.#track?.animate(event), moment && this.#host.showMoment(...moment)]);
  }

  /** @param {Action} action */
  preselect(action) {
    if (action.type === "pick") this.#draft.preselect(action.card);
    else this.#change((decision) => decision.adopt(action));
  }

  geometry() {
    return this.#track?.road;
  }

  destroy() {
    this.#scene = null;
    this.#dialogs.close();
    this.#cockpit.close();
  }

  /** Draw what stays the same all through the race. @param {View} view */
  #setUp(view) {
    const { mode, overlay } = this.#host;
    const { weather } = view;
    this.#track = createTrackView(this.#host, view);
    if (!weather) return;
    const openReport = () => this.#dialogs.open(weatherDialog);
    overlay.append(mode === "tv" ? weatherLegend(weather) : weatherButton(weather, openReport));
  }

  /** @param {Scene} scene */
  #showDraft(scene) {
    const { mode, overlay, controls, setData } = this.#host;
    const { draft, cars } = scene.view;
    setData(
      "garage",
      draft ? "draft" : cars.some(({ upgrades }) => upgrades?.length) ? "on" : "off",
    );
    const { element } = this.#draft;
    if (!draft) return element.remove();
    if (!element.isConnected) (mode === "tv" ? overlay : controls).append(element);
    this.#draft.show(scene);
  }

  /** A new decision, with whatever was selected for it before a reload. @type {(scene: Scene, prompt: Prompt) => Decision} */
  #begin({ view, slow }, prompt) {
    const decision = decisionFor(view, prompt, slow);
    const saved = this.#host.loadSelection(stepOf(view));
    if (saved) decision.adopt(saved.selection);
    return decision;
  }

  /** A sealed plan has no prompt, so after a reload its forecast is the saved one. @param {View} view */
  #sealedOffer(view) {
    const saved = view.me?.plan && this.#host.loadSelection(stepOf(view));
    if (!saved) return undefined;
    const [{ gear, cards }, { plan }] = [saved.selection, view.me];
    const same =
      gear === plan.gear && cards.length === plan.cards.length && within(cards, plan.cards);
    return same ? /** @type {Offer} */ (saved.offer) : undefined;
  }

  get #open() {
    return Boolean(this.#decision && this.#scene?.prompt && !this.#scene.pending);
  }

  /** Events mean that the step is over, though the next scene comes only after them. @param {Scene | null} scene */
  #closeDecision(scene) {
    delete this.#host.controls.dataset.decision;
    if (
      !scene ||
      scene.view.draft ||
      !(this.#decision || this.#scene?.prompt || this.#scene?.sealed)
    )
      return;
    this.#decision = null;
    this.#scene &&= { ...this.#scene, prompt: null, sealed: false };
    this.#cockpit.show({ ...scene, pending: null }, null, undefined, false);
  }

  /** @param {Scene} scene */
  #showDecision(scene) {
    const { view, prompt } = scene;
    const { controls } = this.#host;
    const [decision, offer] = [this.#decision, this.#decision?.offer ?? this.#sealedOffer(view)];
    const driving =
      view.me && view.phase !== "over" && !view.draft && !view.cars[view.seat].finish_round;
    if (!driving) this.#cockpit.element.remove();
    else if (!this.#cockpit.element.isConnected) controls.append(this.#cockpit.element);
    if (driving) this.#cockpit.show(scene, decision, offer, this.#open);
    this.#track?.render(scene, offer?.forecast);

    if (prompt && !scene.pending) controls.dataset.decision = view.phase;
    else delete controls.dataset.decision;
    if (!(this.#open && prompt && decision && offer)) return;
    this.#tip(prompt.id, view.phase, offer, decision.extras);
    this.#host.saveSelection(stepOf(view), { selection: decision.selection, offer });
  }

  /** @param {(decision: Decision) => unknown} edit */
  #change(edit) {
    if (!this.#scene || !this.#decision || !this.#open) return;
    edit(this.#decision);
    this.#showDecision(this.#scene);
  }

  /** @param {number} gear */
  #shift(gear) {
    const me = this.#scene?.view.me;
    this.#change((decision) => {
      if (!(decision instanceof Plan)) return;
      if (decision.gears.includes(gear)) decision.shift(gear);
      else toast(whyNoShift(me.shift_costs[gear - 1], me.turbo));
    });
  }

  /** @param {number[]} stack */
  #pick(stack) {
    this.#change((decision) => {
      const refusal = decision.refusal(stack[0]);
      if (refusal) return toast(refusal);
      decision.pick(stack);
      playSound("card");
    });
  }

  #toggleAutoEnd() {
    this.#change((decision) => {
      if (!(decision instanceof Plan)) return;
      decision.toggleAutoEnd();
      toast(decision.autoEnd ? AUTO_END_HELP : gettext("You will be asked to end each turn."));
    });
  }

  async #commit() {
    const decision = this.#decision;
    const { action, warning } = decision?.offer ?? {};
    if (warning && !(await this.#host.confirm(warning, gettext("Spin anyway")))) return;
    // The timer may have moved the race on while the question was up.
    if (action && decision === this.#decision) this.#host.act(action);
  }
}

/** @type {(cost: number | null, turbo: number) => string} */
function whyNoShift(cost, turbo) {
  if (cost === null) return gettext("You can shift two gears at most.");
  return cost > turbo
    ? gettext("Shifting two gears costs a Turbo.")
    : gettext("Your hand cannot fill this gear.");
}
