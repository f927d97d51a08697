/** Top Race's board: it joins the parts, and holds what the player has selected but not yet sent. */

import { h } from "../../lib/dom.js";
import { delay } from "../../lib/motion.js";
import { createLiveDialogs } from "../../table/live-dialog.js";
import { createAuction } from "./auction/auction.js";
import { mustGetReady } from "./auction/first-look.js";
import { createActiveCard } from "./cards/active-card.js";
import { createHand } from "./cards/hand.js";
import { createActionBar } from "./controls/action-bar.js";
import { FollowUps } from "./controls/follow-ups.js";
import { readTurn } from "./controls/turn.js";
import { createWildPicker } from "./controls/wild-picker.js";
import { momentOf, playSoundOf } from "./moments.js";
import { betSlipDialog } from "./money/bet-slip.js";
import { createPanel } from "./panel/panel.js";
import { createTools, statusFlag } from "./panel/status.js";
import { TIPS, tipFor } from "./text/tips.js";
import { createTrackView } from "./track/track-view.js";
import { createTableBand } from "./tv/table-band.js";

/** @import {Action, GameEvent, TableHost} from "../../table/contract.js" */
/** @import {Turn} from "./controls/turn.js" */
/** @import {Handlers, Scene, Selection, View} from "./types.js" */

/** How long a card's line stays highlighted when it moves no car. */
const SKIPPED_LINE_MS = 350;

/** Resolves when all that has changed so far has been painted: a frame's callbacks run before its paint. */
async function afterPaint() {
  await delay(1);
  await delay(1);
}

/**
 * Identifies the decision that a view asks for. The selection is kept for as long as this stays
 * the same, so another player's bid, bet or trade never clears it.
 * @param {View} view
 */
const decisionKey = (view) =>
  JSON.stringify([
    view.seat,
    view.phase,
    view.auction?.car,
    view.hands,
    view.line,
    view.undos_left,
    view.bets_placed,
  ]);

/**
 * How far the viewer is with playing a card, by which the stylesheet arranges the controls.
 * @type {(view: View, turn: Turn) => string}
 */
function stepOf({ seat, turn: active, phase, card }, turn) {
  if (seat === null) return "watching";
  if (active !== seat) return "waiting";
  if (card) return "resolving";
  if (phase !== "play") return "waiting";
  return turn.card ? "selected" : "choosing";
}

/** @type {Record<string, (action: Action) => Selection>} by the type of a hinted action */
const SELECTION_FOR_HINT = {
  bid: ({ amount }) => ({ amount }),
  pass: () => ({ amount: 0 }),
  play: ({ card }) => ({ card }),
  wild: ({ car }) => ({ car }),
  move: ({ to }) => ({ target: String(to) }),
  catch_up: ({ to }) => ({ target: String(to) }),
  force_off: ({ type }) => ({ target: type }),
  bet: ({ car }) => ({ car }),
  trade: (hintedTrade) => ({ hintedTrade }),
};

export class Board {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Selection} */
  #selection = {};
  #followUps = new FollowUps();
  #dialogs = createLiveDialogs();
  #hand = createHand(this.#dialogs, (card, byKeyboard) => this.#selectCard(card, byKeyboard));
  #activeCard = createActiveCard();
  #tools = createTools({
    showCards: this.#hand.toggleAllCards,
    showBetSlip: () => this.#dialogs.open(betSlipDialog),
  });
  #host;
  #auction;
  #panel;
  #wildPicker;
  #actionBar;
  #controls;
  #track;

  /** @param {TableHost} host */
  constructor(host) {
    /** @type {Handlers} */
    const on = {
      select: (changes) => this.#select({ ...this.#selection, ...changes }),
      putBack: () => this.#putBack(),
      send: (actions) => this.#send(actions),
    };
    this.#host = host;
    this.#auction = createAuction(host.overlay);
    this.#track = createTrackView(host, on);
    this.#panel = host.mode === "tv" ? createTableBand() : createPanel(host.track);
    this.#wildPicker = createWildPicker(on);
    this.#actionBar = createActionBar(host, on);
    this.#controls = h("div", { class: "tr-controls" }, [
      this.#hand.element,
      this.#wildPicker.element,
      this.#actionBar.element,
    ]);
    host.panel.append(this.#panel.element);
    host.controls.append(this.#controls);
    host.headline.start.append(statusFlag());
    host.onLayout((layout) => this.#arrange(layout));
    host.listen("contextmenu", (event) => this.#showCardsOnRightClick(event));
    host.listen("keydown", ({ key }) => key === "Escape" && this.#putBack());
  }

  /** @param {Scene} scene */
  render(scene) {
    const previous = this.#scene;
    const decision = decisionKey(scene.view);
    if (previous?.seat !== scene.seat) this.#selection = this.#host.loadSelection(decision) ?? {};
    else if (decisionKey(previous.view) !== decision) this.#selection = {};
    const followUp = scene.pending ? null : this.#followUps.next(scene);
    this.#scene = followUp ? { ...scene, pending: followUp } : scene;
    this.#draw();
    // The table is still rendering this scene, and accepts no action until it has finished.
    if (followUp) queueMicrotask(() => this.#host.act(followUp));
  }

  /** @type {(event: GameEvent, next: Scene) => Promise<void>} */
  async uncover(event, { view, players }) {
    const { type, seat, card } = event;
    playSoundOf(event);
    if (type !== "card") return;
    if (seat === view.seat) {
      this.#hand.render(view, false);
      this.#host.setData("step", "resolving");
    }
    await this.#activeCard.reveal(card, players[seat].name);
  }

  /** @type {(event: GameEvent, next: Scene) => Promise<void>} */
  async animate(event, next) {
    const { type } = event;
    // The words change on either side of a move. In one frame with its start or end, they overrun it.
    const drives = event.path?.length > 0;
    if (drives) await afterPaint();
    await Promise.all([this.#auction.animate(event, next), this.#track.animate(event)]);
    if (drives) await afterPaint();
    const moment = this.#scene && momentOf(event, this.#scene.view, next.view, this.#host.track);
    if (moment) await this.#host.showMoment(...moment);
    if (type === "card") await this.#activeCard.endReveal();
    if (type === "wild") this.#activeCard.setWild(event.car);
    if (type === "skip" || type === "no_effect" || event.path?.length === 0) {
      await delay(SKIPPED_LINE_MS);
    }
    if (type === "move" || type === "skip") this.#activeCard.nextLine();
  }

  /** @param {Action} action */
  preselect(action) {
    this.#select(SELECTION_FOR_HINT[action.type](action));
    if (action.type === "play") this.#hand.focus(action.card);
  }

  geometry() {
    return this.#track.road;
  }

  destroy() {
    this.#scene = null;
    this.#activeCard.destroy();
    this.#dialogs.close();
  }

  /**
   * The active card and the tools go wherever the layout has room for them, off the track.
   * @param {string} layout
   */
  #arrange(layout) {
    const { mode, headline } = this.#host;
    const inPanel = mode === "tv" || layout === "wide";
    (inPanel ? this.#panel.element : this.#controls).append(this.#activeCard.slot);
    if (mode !== "tv")
      (layout === "portrait" ? this.#controls : headline.end).append(this.#tools.element);
  }

  /** @param {MouseEvent} event */
  #showCardsOnRightClick(event) {
    // A long press is reported as a right-click, but may be the start of a drag.
    const byTouch = /** @type {PointerEvent} */ (event).pointerType === "touch";
    if (byTouch || !this.#scene?.view.me) return;
    event.preventDefault();
    this.#hand.toggleAllCards();
  }

  /** @param {Selection} selection */
  #select(selection) {
    if (!this.#scene || this.#scene.pending) return;
    this.#selection = selection;
    this.#host.saveSelection(decisionKey(this.#scene.view), selection);
    this.#draw();
  }

  /**
   * Selects a card, or puts it back if it is selected. A keyboard's focus moves on to the card's
   * first choice.
   * @type {(card: number, byKeyboard: boolean) => void}
   */
  #selectCard(card, byKeyboard) {
    if (card === this.#selection.card) return this.#putBack();
    this.#select({ card });
    if (!byKeyboard) return;
    const next =
      this.#track.firstTarget() ??
      this.#wildPicker.element.firstElementChild ??
      this.#actionBar.element.lastElementChild;
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }

  #putBack() {
    const { card } = this.#selection;
    if (card === undefined) return;
    const byKeyboard = document.activeElement?.matches(":focus-visible");
    this.#select({});
    if (byKeyboard) this.#hand.focus(card);
  }

  /** @param {Action[]} actions */
  #send([first, ...rest]) {
    if (!this.#scene || this.#scene.pending) return;
    this.#followUps.set(rest, this.#readTurn(this.#scene));
    this.#host.act(first);
  }

  /** @param {Scene} scene */
  #readTurn(scene) {
    return readTurn(scene, this.#selection, this.#host.track.spaces.length);
  }

  #draw() {
    const scene = this.#scene;
    if (!scene) return;
    const { view, pending } = scene;
    const { controls, setData } = this.#host;
    const selection = this.#selection;
    const prompt = pending ? null : scene.prompt;
    const offered = this.#readTurn(scene);
    const turn = prompt ? offered : { ...offered, targets: [], wildMoves: [] };
    this.#tools.render(view);
    this.#panel.render(scene);
    this.#auction.render(scene);
    this.#hand.render(view, Boolean(prompt) && view.phase === "play", selection.card);
    this.#dialogs.render(scene);
    this.#wildPicker.render(turn);
    setData("actionBar", this.#actionBar.render(scene, prompt, turn, selection));
    setData("stage", view.auction ? "auction" : "race");
    setData("step", stepOf(view, turn));
    this.#track.render(scene, turn, selection.target);
    this.#activeCard.render(scene, turn);
    if (prompt) {
      controls.dataset.decision = view.phase;
      this.#showTip(view, turn);
    } else if (mustGetReady(scene)) {
      controls.dataset.decision = "look";
      this.#host.tip("look", this.#actionBar.element, TIPS.look(view));
    } else {
      delete controls.dataset.decision;
    }
  }

  /** @type {(view: View, turn: Turn) => void} */
  #showTip(view, turn) {
    const kind = tipFor(view, turn);
    const control = { wild: this.#wildPicker, play: this.#hand }[kind] ?? this.#actionBar;
    this.#host.tip(kind, this.#track.firstTarget() ?? control.element, TIPS[kind](view));
  }
}
