/** What a driver adds to a move, and discards. The prompt alone says what is allowed. */

import { gettext } from "../../../lib/i18n.js";
import {
  accelerationEffect,
  accelerationOutlook,
  coolingLabels,
  moveEffect,
  priceLabel,
  reactionDetail,
  reactionOutlook,
  reactionTitle,
} from "../text/previews.js";
import { shortRange } from "../text/terms.js";
import { placesOf, within } from "./hand.js";

/** @import {Prompt} from "../../../table/contract.js" */
/** @import {Action, Extra, Offer, View} from "../types.js" */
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

  /** Cooling counts down, and then starts again from the most. @param {Extra["name"]} name */
  toggle(name) {
    const now = selectionOf(this.#move.action);
    if (name === "cool") {
      this.#selection = { ...now, cool: now.cool ? now.cool - 1 : Infinity };
      if (this.#move.action.cool === now.cool) this.#selection.cool = Infinity;
    } else {
      this.#selection = {
        ...selectionOf(this.#with(name, !now[name]).action),
        cool: this.#selection.cool,
      };
    }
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

  /** @param {Action} action */
  adopt(action) {
    this.#selection = selectionOf(action);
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
      turboLeft: preview.turbo,
    };
  }

  get #move() {
    return this.#nearest(this.#selection);
  }

  /** @type {(name: typeof SWITCHES[number], on: boolean, selection?: Selection) => Choice} */
  #with(name, on, selection = this.#selection) {
    return this.#nearest({ ...selection, [name]: on }, [name, ...SWITCHES]);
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

  /** @param {Extra["name"]} name */
  #consequence(name) {
    if (name === "cool") {
      const { cool } = this.#move.action;
      const most = this.#nearest({ ...this.#selection, cool: Infinity }).action.cool;
      return { ...coolingLabels(cool, most), risky: false };
    }
    const title = EXTRA_NAMES[name];
    const taken = this.#with(name, true);
    const { reach, cost } = taken.preview;
    const risk = riskOf(taken);
    const plain = this.#with(name, false, selectionOf(taken.action)).preview;
    if (name === "accelerate") {
      const dearer = cost.map((/** @type {number} */ each) => 1 + each - plain.cost);
      return { title, effect: accelerationEffect(dearer, risk), risky: risk > 0 || dearer[1] > 1 };
    }
    if (taken.action.type === "accelerate")
      return { title, effect: [gettext("+1 speed")], risky: false };
    const warmer = taken.action.cool < this.#with(name, false).action.cool;
    const effect = moveEffect(reach - plain.reach, cost - plain.cost, risk > 0, warmer);
    return { title, effect, risky: risk > 0 || cost > plain.cost };
  }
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
