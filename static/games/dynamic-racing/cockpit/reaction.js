/** What a driver adds to a move, and discards. The prompt alone says what is allowed. */

import { gettext } from "../../../lib/i18n.js";
import {
  accelerationOutlook,
  coolingChange,
  coolingTitle,
  moveChange,
  priceChange,
  priceLabel,
  reactionDetail,
  reactionOutlook,
  reactionTitle,
} from "../text/previews.js";
import { shortRange } from "../text/terms.js";
import { placesOf, within } from "./hand.js";

/** @import {Prompt} from "../../../table/contract.js" */
/** @import {Action, Extra, Offer, Range, View} from "../types.js" */
/** @typedef {{action: Action, preview: any}} Choice */
/** @typedef {{adrenaline: boolean, cool: number, accelerate: boolean, slipstream: boolean}} Selection */

const EXTRA_NAMES = {
  adrenaline: gettext("Adrenaline"),
  accelerate: gettext("Accelerate"),
  slipstream: gettext("Slipstream"),
};
/** @type {Record<string, string>} */
const WHY_LOCKED = {
  stress: gettext("Stress cannot be discarded. Play it to get it out of your hand."),
  turbo: gettext("Turbo cannot be discarded. Cool it in a low gear."),
};
const SPIN_WARNING = gettext("This makes you spin out, and you can still avoid it.");
const SWITCHES = /** @type {const} */ (["accelerate", "slipstream", "adrenaline"]);

/** @type {(action: Action) => Selection} */
const selectionOf = ({ type, adrenaline, cool, slipstream = false }) => ({
  adrenaline,
  cool,
  accelerate: type === "accelerate",
  slipstream,
});

/** @type {(choice: Choice) => number} */
const riskOf = ({ preview }) => preview.spin_chance ?? Number(preview.spin);

export class Reaction {
  /** @type {number[]} the places in the hand of the cards to discard */
  picks = [];
  /** @type {Selection} cooling is free, so it starts at the most that there is */
  #selection = { adrenaline: false, cool: Infinity, accelerate: false, slipstream: false };
  #view;
  #choices;
  #moves;

  /** @param {View} view @param {Prompt} prompt */
  constructor(view, { actions, previews }) {
    this.#view = view;
    this.#choices = actions.map((action, index) => ({ action, preview: previews[index] }));
    this.#moves = this.#choices.filter(({ action }) => !action.discard?.length);
  }

  /** @param {Extra["name"]} name */
  toggle(name) {
    this.#selection = this.#toggled(name);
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
      .map((name) => ({ name, on: Boolean(now[name]), ...this.#consequence(name) }));
  }

  /** @returns {Offer} */
  get offer() {
    const { action, preview } = this.#move;
    if (action.type === "accelerate") return acceleration(action, preview);
    const { to, spot, spin } = preview;
    const corners = preview.corners.map((/** @type {any} */ corner) => ({
      ...corner,
      cost: [corner.cost, corner.cost],
    }));
    const avoidable = this.#moves.some((move) => move.action.type === "react" && !riskOf(move));
    const chosen = this.#discarding(this.picks) ?? this.#move;
    return {
      action: chosen.action,
      forecast: { to: [to, to], spot, corners, spin: Number(spin) },
      title: reactionTitle(action, preview),
      detail: reactionDetail(chosen.action, chosen.preview),
      outlook: reactionOutlook({ ...preview, corners }),
      warning: spin && avoidable && SPIN_WARNING,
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
   * @type {(name: Extra["name"]) => Selection}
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
   * @param {Extra["name"]} name
   */
  #consequence(name) {
    const [now, next] = [this.#move, this.#nearest(this.#toggled(name))];
    const [before, after] = [outcomeOf(now), outcomeOf(next)];
    const [low, high] = [0, 1].map((end) => after.turbo[end] - before.turbo[end]);
    const change = {
      spaces: after.reach - before.reach,
      turbo: /** @type {Range} */ ([Math.min(low, high), Math.max(low, high)]),
      risk: after.risk,
      riskBefore: before.risk,
      draws: Number(after.draws) - Number(before.draws),
      cooling: next.action.cool - now.action.cool,
    };
    const most = this.#nearest({ ...this.#selection, cool: Infinity }).action.cool;
    const on = Boolean(selectionOf(now.action)[name]);
    return {
      title: name === "cool" ? coolingTitle(now.action.cool, most) : EXTRA_NAMES[name],
      effect: [
        name === "cool" ? coolingChange(change) : moveChange(change, on),
        priceChange(change),
      ],
      risky: after.risk > 0 || (!on && change.turbo[0] < -change.draws),
    };
  }
}

/**
 * Where a move ends before any draw or spin, the Turbo that it leaves, and its chance of a spin.
 * @param {Choice} choice
 */
function outcomeOf(choice) {
  const { action, preview } = choice;
  const risk = riskOf(choice);
  if (action.type !== "accelerate") {
    return { reach: preview.reach, turbo: [preview.turbo, preview.turbo], risk, draws: false };
  }
  const { to, turbo, cost } = preview;
  const left = [Math.max(turbo[0] - cost[1], 0), Math.max(turbo[1] - cost[0], 0)];
  return { reach: to[0], turbo: left, risk, draws: true };
}

/** @type {(action: Action, preview: any) => Offer} */
function acceleration(action, preview) {
  const { to, corners, spin_chance: spin } = preview;
  return {
    action,
    forecast: { to, corners, spin },
    title: gettext("Accelerate to {speed}", { speed: shortRange(preview.speed) }),
    detail: priceLabel(preview, 1),
    outlook: accelerationOutlook(preview),
    warning: spin === 1 && SPIN_WARNING,
  };
}
