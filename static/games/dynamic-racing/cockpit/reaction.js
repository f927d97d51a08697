/** What a driver adds to a move, and discards. The prompt alone says what is allowed. */

import { gettext } from "../../../lib/i18n.js";
import {
  coolingChange,
  coolingTitle,
  moveChange,
  priceChange,
  reactionDetail,
  reactionOutlook,
  reactionTitle,
} from "../text/previews.js";
import { placesOf, within } from "./hand.js";
import {
  acceleration,
  changeBetween,
  choicesOf,
  forecastOf,
  isRisky,
  riskOf,
  SPIN_WARNING,
  WHY_LOCKED,
} from "./outcome.js";

/** @import {Prompt} from "../../../table/contract.js" */
/** @import {Action, Choice, Extra, Offer, View} from "../types.js" */
/** @typedef {{adrenaline: boolean, cool: number, accelerate: boolean, slipstream: boolean}} Selection */

export const EXTRA_NAMES = {
  adrenaline: gettext("Adrenaline"),
  accelerate: gettext("Accelerate"),
  slipstream: gettext("Slipstream"),
};
const SWITCHES = /** @type {const} */ (["accelerate", "slipstream", "adrenaline"]);

/** @type {(action: Action) => Selection} */
const selectionOf = ({ type, adrenaline, cool, slipstream = false }) => ({
  adrenaline,
  cool,
  accelerate: type === "accelerate",
  slipstream,
});

export class Reaction {
  /** @type {number[]} the places in the hand of the cards to discard */
  picks = [];
  /** @type {"discard"} */
  handMode = "discard";
  /** @type {Selection} cooling is free, so it starts at the most that there is */
  #selection = { adrenaline: false, cool: Infinity, accelerate: false, slipstream: false };
  #view;
  #choices;
  #moves;

  /** @param {View} view @param {Prompt} prompt */
  constructor(view, prompt) {
    this.#view = view;
    this.#choices = choicesOf(prompt);
    this.#moves = this.#choices.filter(({ action }) => !action.discard?.length);
  }

  /** @param {string} key */
  toggle(key) {
    this.#selection = this.#toggled(/** @type {keyof Selection} */ (key));
    const wanted = this.picks;
    this.picks = [];
    for (const place of wanted) this.pick([place]);
  }

  /** Discard one more of a stack; or, if no more can go, none. @param {number[]} stack */
  pick(stack) {
    const next = stack.find((place) => !this.picks.includes(place));
    if (next !== undefined && this.#discarding([...this.picks, next])) this.picks.push(next);
    else this.picks = this.picks.filter((place) => !stack.includes(place));
  }

  /** What is selected so far, in the form that `adopt` takes. */
  get selection() {
    return this.offer.action;
  }

  /** @param {Action} action */
  adopt(action) {
    const selection = selectionOf(action);
    const most = this.#nearest({ ...selection, cool: Infinity }).action.cool;
    this.#selection = { ...selection, cool: action.cool < most ? action.cool : Infinity };
    this.picks = placesOf(action.discard ?? [], this.#view.me.hand);
  }

  /** Why a card cannot be discarded, if it cannot. @param {number} place */
  refusal(place) {
    const card = this.#view.me.hand[place];
    const { action, preview } = this.#move;
    if (this.#view.locked.includes(card)) return WHY_LOCKED[card];
    if (this.picks.includes(place) || this.#discarding([...this.picks, place])) return null;
    if (action.type === "accelerate") return gettext("You can discard after accelerating.");
    if (preview.finishes) return gettext("You are finishing, so there is no need to discard.");
    return action.cool
      ? gettext("To hold less Turbo, cool less.")
      : gettext("The corner takes this Turbo.");
  }

  /** Those that can be had, each with what it would do. @returns {Extra[]} */
  get extras() {
    const now = selectionOf(this.#move.action);
    const names = /** @type {const} */ (["adrenaline", "cool", "accelerate", "slipstream"]);
    return names
      .filter((name) => this.#moves.some(({ action }) => selectionOf(action)[name]))
      .map((name) => ({ name, key: name, on: Boolean(now[name]), ...this.#consequence(name) }));
  }

  /** @returns {Offer} */
  get offer() {
    const { action, preview } = this.#move;
    if (action.type === "accelerate") return acceleration(action, preview, 1);
    const forecast = forecastOf(preview);
    const avoidable = this.#moves.some((move) => move.action.type === "react" && !riskOf(move));
    const chosen = this.#discarding(this.picks) ?? this.#move;
    return {
      action: chosen.action,
      forecast,
      title: reactionTitle(action, preview),
      detail: reactionDetail({
        cool: action.cool,
        discard: chosen.action.discard.length,
        draw: chosen.preview.draw,
      }),
      outlook: reactionOutlook({ ...preview, corners: forecast.corners }),
      warning: preview.spin && avoidable && SPIN_WARNING,
      turboLeft: preview.turbo - this.#discardedTurbo,
    };
  }

  get #discardedTurbo() {
    return this.picks.filter((place) => this.#view.me.hand[place] === "turbo").length;
  }

  get #move() {
    return this.#nearest(this.#selection);
  }

  /** @type {(name: typeof SWITCHES[number], on: boolean) => Choice} */
  #with(name, on) {
    return this.#nearest({ ...this.#selection, [name]: on }, [name, ...SWITCHES]);
  }

  /** The legal move most like a selection. Its switches count in this order. */
  #nearest(/** @type {Selection} */ selection, order = [...SWITCHES]) {
    let moves = this.#moves;
    for (const name of order) {
      const fitting = moves.filter(({ action }) => selectionOf(action)[name] === selection[name]);
      if (fitting.length) moves = fitting;
    }
    return moves.findLast(({ action }) => action.cool <= selection.cool) ?? moves[0];
  }

  /** @type {(picks: number[]) => Choice | undefined} */
  #discarding(picks) {
    const cards = picks.map((place) => this.#view.me.hand[place]);
    const { adrenaline, cool, slipstream } = this.#move.action;
    return this.#choices.find(
      ({ action: each }) =>
        each.adrenaline === adrenaline &&
        each.cool === cool &&
        each.slipstream === slipstream &&
        each.discard?.length === cards.length &&
        within(cards, each.discard),
    );
  }

  /**
   * The selection after a press. Cooling counts down, and then starts again from the most.
   * @type {(name: keyof Selection) => Selection}
   */
  #toggled(name) {
    const now = selectionOf(this.#move.action);
    if (name !== "cool") {
      return { ...selectionOf(this.#with(name, !now[name]).action), cool: this.#selection.cool };
    }
    const less = { ...now, cool: now.cool - 1 };
    const canCoolLess = now.cool > 0 && this.#nearest(less).action.cool < now.cool;
    return canCoolLess ? less : { ...now, cool: Infinity };
  }

  /**
   * What a press would change from what is selected now, other switches that it moves included.
   * @param {keyof Selection} name
   */
  #consequence(name) {
    const [now, next] = [this.#move, this.#nearest(this.#toggled(name))];
    const change = changeBetween(now, next);
    const most = this.#nearest({ ...this.#selection, cool: Infinity }).action.cool;
    const on = Boolean(selectionOf(now.action)[name]);
    return {
      title: name === "cool" ? coolingTitle(now.action.cool, most) : EXTRA_NAMES[name],
      effect: [
        name === "cool"
          ? coolingChange(next.action.cool - now.action.cool)
          : moveChange(change, on),
        priceChange(change),
      ],
      risky: isRisky(change, on),
    };
  }
}
