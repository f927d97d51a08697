/** A replay's review of the seat whose view is chosen. It follows the playback, and moves it. */

import { colourOf } from "../lib/colours.js";
import { fill, h } from "../lib/dom.js";
import { gettext, pgettext } from "../lib/i18n.js";
import { loadStyles } from "../lib/loading.js";
import { seatColour } from "../lib/names.js";
import { setText } from "../lib/redraw.js";
import { createChances } from "./chances.js";
import { createDecisions, playOnButton, readDecision } from "./decisions.js";
import { createDrawnMoves } from "./drawn-moves.js";
import { luckAndChoice } from "./luck.js";
import { createProgress, noMistakes, refusalNotice, seatChooser } from "./notices.js";
import { openPlayOn } from "./play-on.js";
import { fetchReview } from "./request.js";
import { statisticsTable } from "./statistics.js";
import { loadWords } from "./words.js";

/** @import {ServerError} from "../lib/errors.js" */
/** @import {ReviewModule} from "../table/contract.js" */
/** @import {Decision} from "./decisions.js" */
/** @import {Review} from "./request.js" */

/**
 * What the replay's page gives its review.
 * @typedef {object} Replay
 * @property {import("./request.js").Source} source
 * @property {import("../table/contract.js").GameModule} game
 * @property {any} track
 * @property {import("../replay/timeline.js").Timeline} timeline
 * @property {import("../replay/playback.js").Playback} playback
 * @property {import("../table/table.js").Table} table
 * @property {string[]} names by seat, isolated for direction
 * @property {(seat: number) => void} chooseSeat
 */

/** Arrow keys pass through the seats one by one, and each review is seconds of the server's work. */
const SETTLE_MS = 300;

/** @param {Replay} replay */
export async function createReviewPanel(replay) {
  const styles = ["css/settings.css", "review/review.css"].map(loadStyles);
  const [words] = await Promise.all([loadWords(replay.game), ...styles]);
  return new ReviewPanel(replay, words);
}

export class ReviewPanel {
  element = h("section", {
    class: "review",
    tabindex: 0,
    "aria-label": pgettext("noun", "Review"),
  });
  /** @type {number | null | undefined} whose review is shown or asked for; undefined while closed */
  #seat;
  /** @type {Map<number, Review>} */
  #reviews = new Map();
  #request = new AbortController();
  /** @type {((at: number) => void) | null} brings what is shown up to a moment */
  #follow = null;
  #replay;
  #words;
  #drawing;

  /** @param {Replay} replay @param {ReviewModule} words */
  constructor(replay, words) {
    this.#replay = replay;
    this.#words = words;
    this.#drawing = createDrawnMoves(replay.table.canvas);
  }

  /** Call whenever the playback has changed. */
  refresh() {
    const { seat, at } = this.#replay.playback;
    if (seat === this.#seat) return this.#follow?.(at);
    this.close();
    this.#seat = seat;
    if (seat === null)
      fill(
        this.element,
        seatChooser(this.#players(), (each) => this.#choose(each)),
      );
    else this.#load(seat);
  }

  close() {
    this.#seat = undefined;
    this.#follow = null;
    this.#request.abort();
    this.#drawing.hide();
  }

  /** The pressed button is about to go, so the panel takes its focus. @param {number} seat */
  #choose(seat) {
    this.element.focus();
    this.#replay.chooseSeat(seat);
  }

  #players() {
    const { game, timeline, names } = this.#replay;
    const { view } = timeline.scene(timeline.last, null);
    return names.map((name, seat) => ({ name, piece: game.piece(view, seat) }));
  }

  /** @param {number} seat */
  async #load(seat) {
    this.#request = new AbortController();
    const { signal } = this.#request;
    let review = this.#reviews.get(seat);
    if (!review) {
      const progress = createProgress(this.#replay.names[seat]);
      fill(this.element, progress.element);
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      try {
        review = await fetchReview(this.#replay.source, seat, { signal, onStatus: progress.show });
      } catch (error) {
        if (!signal.aborted) this.#refuse(/** @type {ServerError} */ (error), seat);
        return;
      }
      this.#reviews.set(seat, review);
    }
    if (!signal.aborted) this.#show(review);
  }

  /** @type {(refusal: ServerError, seat: number) => void} */
  #refuse(refusal, seat) {
    const retry = () => {
      this.element.focus();
      this.#load(seat);
    };
    fill(this.element, refusalNotice(refusal, retry));
  }

  /** @param {Review} review */
  #show(review) {
    const { timeline, playback, track, names, source } = this.#replay;
    const [words, { seat }] = [this.#words, review];
    const decisions = review.moments.map((moment) =>
      readDecision(words, moment, timeline.scene(moment.step - 1, seat).view, track),
    );
    /** @param {number} at */
    const seek = (at) => {
      playback.pause();
      playback.seek(at);
    };
    /** @param {number} at */
    const playOn = (at) =>
      openPlayOn(source, { step: at + 1, seat, seatName: timeline.players[seat].name });

    const list = decisions.length
      ? createDecisions(words, decisions, { open: ({ at }) => seek(at), playOn })
      : null;
    const chart = createChances(review.chances, {
      lines: names.map((label, each) => ({ label, ...this.#lineOf(each) })),
      seat,
      pins: decisions.map(({ at }) => at),
      last: timeline.last,
      seek,
    });
    const fromMove = h("span");
    const playFromHere = playOnButton(fromMove, () => playOn(playback.at));
    fill(
      this.element,
      list?.element ?? noMistakes(review),
      h("div", { class: "stack" }, chart.element, playFromHere),
      luckAndChoice(review),
      statisticsTable(review.statistics, words.statistics, this.#players(), seat),
    );
    this.element.scrollTop = 0;

    this.#follow = (at) => {
      const decision = decisions.find((each) => each.at === at);
      list?.show(decision);
      chart.show(at);
      setText(
        fromMove,
        at ? gettext("Play from move {move}", { move: at }) : gettext("Play from the start"),
      );
      playFromHere.disabled = at === timeline.last && !timeline.stopped;
      this.#draw(decision);
    };
    list?.show(decisions[0]);
    // Somebody who watches the game while they wait is not interrupted.
    if (decisions.length && !playback.playing) seek(decisions[0].at);
    else this.#follow(playback.at);
  }

  /** @param {number} seat */
  #lineOf(seat) {
    const { timeline } = this.#replay;
    const line = this.#words.seatLine?.(timeline.scene(timeline.last, null).view, seat);
    return line ?? { shape: colourOf(seat), colour: seatColour(seat) };
  }

  /** @param {Decision} [decision] */
  #draw(decision) {
    const { sketch } = this.#words;
    if (!(decision && sketch)) return this.#drawing.hide();
    // The played move's dashes lie on top, so that both show where they share a way.
    this.#drawing.show((geometry) =>
      decision.moves.toReversed().map(({ verdict, choice }, side) => ({
        verdict,
        ...sketch(choice, decision.position, geometry, side),
      })),
    );
  }
}
