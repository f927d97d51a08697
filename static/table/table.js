/** The table that every game is played on. It is handed scenes and events, and knows no socket. */

import { announce } from "../lib/announce.js";
import { confirm } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { loadGame } from "../lib/games.js";
import { gettext } from "../lib/i18n.js";
import { isComposing } from "../lib/keys.js";
import { setText } from "../lib/redraw.js";
import { createFinale } from "./finale/finale.js";
import { manageFocus } from "./focus.js";
import { createFrame } from "./frame.js";
import { createHeadline } from "./headline.js";
import { createLog, namesIn } from "./log.js";
import { showMoment } from "./moments.js";
import { createQueue } from "./queue.js";
import { createResults } from "./results.js";
import { createSelectionStore } from "./selection-store.js";
import { createStandings } from "./standings.js";
import { createTips } from "./tips.js";

/** @import {Action, GameEvent, GameModule, Scene, TableHost} from "./contract.js" */
/** @import {Settings, Status} from "./types.js" */

/** Of a backlog that is skipped, so many lines are read out. */
const SPOKEN_LINES = 4;

/**
 * Fetch a game, and fill `root` with a table for it. The page must link table/index.css.
 * @param {HTMLElement} root
 * @param {Settings} settings
 */
export async function createTable(root, settings) {
  const { mode, game: id, options } = settings;
  const { game, track } = await loadGame(id, options);
  return new Table(root, settings, game, track, mode === "tv" ? createStandings() : undefined);
}

export class Table {
  /** For the page's buttons and its cup table, which are shown with the results. */
  resultsSlot = h("div", { class: "results-actions" });
  cupSlot = h("div", { class: "results-cup" });
  /** Called with each scene once it is drawn. @type {((scene: Scene) => void) | undefined} */
  onShow;
  /** @type {Scene["followed"]} */
  #followed = null;

  /** @type {Status} */
  #status = {};
  /** @type {Scene | null} what is drawn */
  #shown = null;
  /** @type {Scene | null} what is true, which is ahead while events play */
  #latest = null;
  #commentating = false;
  #withdrawing = false;
  #decision = new AbortController();
  /** @type {import("./results.js").Results | null} */
  #results = null;
  /** @type {import("../review/hint.js").HintNote | null} */
  #hintNote = null;
  #queue = createQueue({
    play: (event, next) => this.#play(event, { ...next, followed: this.#followed }),
    skip: (events, next) => this.#skip(events, next),
    show: (scene, log) => this.#show({ ...scene, followed: this.#followed }, log),
  });
  #settings;
  #game;
  #track;
  #standings;
  #log;
  #headline;
  #tips;
  #frame;
  #board;
  #finale;
  #stopManagingFocus;

  /**
   * @param {HTMLElement} root
   * @param {Settings} settings
   * @param {GameModule} game
   * @param {any} track
   * @param {import("./standings.js").Standings} [standings]
   */
  constructor(root, settings, game, track, standings) {
    this.#settings = settings;
    this.#game = game;
    this.#track = track;
    this.#standings = standings;
    this.#log = createLog(game);
    this.#tips = createTips(settings.game);
    this.#headline = createHeadline({
      hint: () => this.#hint(),
      withdraw: () => this.#withdraw(),
      autopilot: (seats) => settings.autopilot?.(seats),
    });
    const parts = { headline: this.#headline.element, tip: this.#tips.element };
    this.#frame = createFrame(root, { ...settings, ...parts });
    const { element, viewport, panel, controls, overlay } = this.#frame;
    if (standings) element.append(standings.element, this.log);
    viewport.element.addEventListener("click", this.#queue.skipAhead);
    /** @type {TableHost["listen"]} */
    const listen = (type, listener) =>
      element.addEventListener(type, (event) => isComposing(event) || listener(event));
    listen("keydown", ({ key }) => key === "Escape" && this.#queue.skipAhead());
    const selections = createSelectionStore(settings.scope);
    this.#stopManagingFocus = manageFocus(element, controls);
    this.#finale = createFinale(element, game, (scene, events) => {
      this.#skip(events, scene);
      this.#show(scene);
    });
    this.#board = game.createBoard({
      mode: settings.mode,
      track,
      viewport,
      panel,
      controls,
      overlay,
      headline: this.#headline.slots,
      onLayout: this.#frame.onLayout,
      setData(name, value) {
        // Setting an attribute restyles the table even if its value is the same.
        if (element.dataset[name] !== value) element.dataset[name] = value;
      },
      listen,
      confirm: (question, yes) => confirm(question, yes, { until: this.#decision.signal }),
      act: (action) => this.#act(action),
      ready: () => this.#ready(),
      tip: settings.tips === false ? () => {} : this.#tips.show,
      showMoment: (kind, text) => showMoment(this.#headline.element, kind, text),
      saveSelection: selections.save,
      loadSelection: selections.load,
    });
  }

  /** For the page to place, except on a television. */
  get log() {
    return this.#log.element;
  }

  /** What lies over the board. */
  get overlay() {
    return this.#frame.overlay;
  }

  /** @param {Scene["followed"]} piece for a watcher to follow, or null for the action */
  follow(piece) {
    this.#followed = piece;
    if (this.#latest) this.update(this.#latest);
  }

  /** @param {HTMLElement} button one of the page's own, for the headline */
  addButton(button) {
    this.#headline.slots.end.before(button);
  }

  /** @param {HTMLElement} note one of the page's own, for under the headline */
  addNote(note) {
    this.#headline.words.append(note);
  }

  /** For a review to draw on. */
  get canvas() {
    return { viewport: this.#frame.viewport, geometry: () => this.#board.geometry?.() };
  }

  /**
   * Replace the scene and the log, without animation.
   * @param {Scene} scene
   * @param {GameEvent[]} [log]
   * @param {{finale?: boolean}} [options] whether the finale comes first, if the game is over
   */
  reset(scene, log, { finale = false } = {}) {
    const ends = scene.view.results && !this.#latest?.view.results;
    this.#latest = scene;
    this.#finale.cancel();
    if (ends && finale && this.#game.finale) {
      return this.#finale.begin(scene, log ?? [], (earlier) => this.#queue.reset(scene, earlier));
    }
    return this.#queue.reset(scene, log);
  }

  /**
   * Play the events that led to a scene, and draw it. Resolves when all so far has been shown.
   * @param {Scene} scene
   * @param {GameEvent[]} [events]
   * @param {{finale?: boolean}} [options] whether the game's finale follows, if they end the game
   */
  update(scene, events = [], { finale = true } = {}) {
    const ends = scene.view.results && this.#latest && !this.#latest.view.results;
    this.#latest = scene;
    if (ends && finale && this.#game.finale) {
      return this.#finale.begin(scene, events, (move) => this.#queue.update(scene, move));
    }
    return this.#queue.update(scene, events);
  }

  /** @param {Status} changes */
  setStatus(changes) {
    Object.assign(this.#status, changes);
    if (!this.#shown || this.#commentating) return;
    this.#showStatus({
      ...this.#shown,
      pending: this.#shown.pending ?? this.#latest?.pending ?? null,
    });
  }

  /** @param {Action} action one of the prompt's, to select without playing it */
  preselect(action) {
    if (this.#deciding) this.#board.preselect(action);
  }

  /** @param {number} factor how many times faster than normal events play */
  setSpeed(factor) {
    this.#queue.setSpeed(factor);
  }

  destroy() {
    this.#shown = this.#latest = null;
    this.#queue.stop();
    this.#finale.cancel();
    this.#decision.abort();
    this.#stopManagingFocus();
    for (const part of [this.#headline, this.#tips, this.#frame]) part.destroy();
    this.log.remove();
    this.#board.destroy?.();
  }

  /** Whether the decision on the screen is still there to be made. */
  get #deciding() {
    const prompt = this.#shown?.prompt;
    return Boolean(prompt) && prompt?.id === this.#latest?.prompt?.id && !this.#latest?.pending;
  }

  /** @param {Action} action */
  #act(action) {
    if (!this.#shown || !this.#deciding) return;
    this.#tips.learn();
    // The board hears that the move is pending only after any rival's move has played out.
    delete this.#frame.controls.dataset.decision;
    this.#showStatus({ ...this.#shown, pending: action });
    this.#settings.act?.(action);
  }

  #ready() {
    this.#tips.learn();
    this.#settings.ready?.();
  }

  /** A second press before the answer would only be refused. */
  async #withdraw() {
    if (this.#withdrawing) return;
    this.#withdrawing = true;
    await this.#settings.withdraw?.();
    this.#withdrawing = false;
  }

  async #hint() {
    const askedAt = this.#shown?.prompt?.id;
    const [hint] = await Promise.all([this.#settings.hint?.(), this.#loadHintNote()]);
    if (!hint?.action || !this.#deciding || !this.#shown || this.#shown.prompt?.id !== askedAt)
      return;
    this.#board.preselect(hint.action);
    announce(gettext("A hint is selected. It has not been played."));
    this.#hintNote?.show(hint, this.#shown);
  }

  /** A hint is still selected if its words cannot be fetched. */
  async #loadHintNote() {
    const note = await import("../review/hint.js")
      .then(({ createHintNote }) => createHintNote(this.#frame.element, this.#game, this.#track))
      .catch(() => null);
    this.#hintNote ??= note;
  }

  /** @type {(event: GameEvent, next: Scene) => Promise<void>} */
  async #play(event, next) {
    if (!this.#deciding && !(this.#shown?.sealed && next.sealed)) {
      this.#commentating = true;
      this.#headline.commentate();
    }
    try {
      if (this.#shown) await this.#board.uncover?.(event, next);
    } finally {
      const lines = this.#record([event], next);
      if (lines.length && this.#latest) announce(lines.join(" "));
    }
    if (this.#shown) await this.#board.animate(event, next);
  }

  /** @type {(events: GameEvent[], next: Scene) => void} */
  #skip(events, next) {
    const lines = this.#record(events, next);
    const latest = lines.splice(-SPOKEN_LINES).join(" ");
    if (latest)
      announce(lines.length ? `${gettext("Earlier moves are in the log.")} ${latest}` : latest);
  }

  /** @type {(events: GameEvent[], scene: Scene) => string[]} */
  #record(events, scene) {
    const lines = this.#log.record(events, scene);
    if (lines.length) this.#headline.report(lines[lines.length - 1]);
    return lines;
  }

  /** @type {(scene: Scene, log?: GameEvent[]) => void} */
  #show(scene, log) {
    if (scene.prompt?.id !== this.#shown?.prompt?.id) {
      this.#tips.hide();
      this.#decision.abort();
      this.#decision = new AbortController();
      // By this a double tap is known to have reached another decision.
      this.#frame.element.dataset.prompt = scene.prompt?.id ?? "";
    }
    this.#hintNote?.keepFor(scene);
    if (log) {
      this.#log.clear();
      this.#headline.report("");
      this.#record(log, scene);
    }
    this.#commentating = this.#finale.withhold(scene);
    if (this.#commentating) {
      delete this.#frame.controls.dataset.decision;
      this.#headline.commentate();
      return;
    }
    this.#shown = scene;
    this.#showStatus(scene);
    this.#board.render(scene);
    const names = namesIn(scene);
    setText(this.#frame.positions, this.#game.positions(scene.view, names, this.#track));
    this.#standings?.show(this.#game.standings(scene.view, names, this.#track));
    this.onShow?.(scene);
  }

  /** @param {Scene} scene */
  #showStatus(scene) {
    this.#headline.show(scene, this.#status, this.#game.headline(scene, namesIn(scene)));
    const over = Boolean(scene.view.results || this.#status.stopped);
    if (over) this.#results ??= createResults(this.#frame.element, this.#game, this);
    this.#results?.show(over ? scene : null, this.#status.awards);
  }
}
