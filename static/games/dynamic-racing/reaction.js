/** What a driver adds to a move, and discards. The prompt alone says what is allowed. */

import { placesOf, within } from "./hand.js";
import { words } from "./words.js";

/** @import {Prompt} from "../../table/contract.js" */
/** @import {Action, Extra, Offer, View} from "./types.js" */
/** @typedef {{action: Action, preview: any}} Choice */
/** @typedef {{adrenaline: boolean, cool: number, accelerate: boolean, slipstream: boolean}} Wish */

const say = words.react;
const SWITCHES = /** @type {const} */ (["accelerate", "slipstream", "adrenaline"]);

/** @type {(action: Action) => Wish} */
const wishOf = ({ type, adrenaline, cool, slipstream = false }) => ({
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
  /** @type {Wish} cooling is free, so it starts at the most that there is */
  #wish = { adrenaline: false, cool: Infinity, accelerate: false, slipstream: false };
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
    const now = wishOf(this.#move.action);
    if (name === "cool") {
      this.#wish = { ...now, cool: now.cool ? now.cool - 1 : Infinity };
      if (this.#move.action.cool === now.cool) this.#wish.cool = Infinity;
    } else {
      this.#wish = { ...wishOf(this.#with(name, !now[name]).action), cool: this.#wish.cool };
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
    this.#wish = wishOf(action);
    this.picks = placesOf(action.discard ?? [], this.#view.me.hand);
  }

  /** Why a card cannot be discarded, if it cannot. @param {number} place */
  refusal(place) {
    const card = this.#view.me.hand[place];
    const { action, preview } = this.#move;
    if (this.#view.locked.includes(card)) return say.locked[card];
    if (this.picks.includes(place) || this.#discarding([...this.picks, place])) return null;
    if (action.type === "accelerate") return say.discardLater;
    if (preview.finishes) return say.noDiscard;
    return action.cool ? say.coolLess : say.turboNeeded;
  }

  /** Those that can be had, each with what it would do. @returns {Extra[]} */
  get extras() {
    const now = wishOf(this.#move.action);
    const names = /** @type {const} */ (["adrenaline", "cool", "accelerate", "slipstream"]);
    return names
      .filter((name) => this.#moves.some(({ action }) => wishOf(action)[name]))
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
      title: say.title(action, preview),
      detail: say.detail(chosen.action, chosen.preview),
      outlook: say.outlook({ ...preview, corners }),
      warning: spin && avoidable && say.warning,
      turboLeft: preview.turbo,
    };
  }

  get #move() {
    return this.#nearest(this.#wish);
  }

  /** @type {(name: typeof SWITCHES[number], on: boolean, wish?: Wish) => Choice} */
  #with(name, on, wish = this.#wish) {
    return this.#nearest({ ...wish, [name]: on }, [name, ...SWITCHES]);
  }

  /** The legal move most like a wish. Its switches count in this order. */
  #nearest(/** @type {Wish} */ wish, order = [...SWITCHES]) {
    let moves = this.#moves;
    for (const name of order) {
      const fitting = moves.filter(({ action }) => wishOf(action)[name] === wish[name]);
      if (fitting.length) moves = fitting;
    }
    return moves.findLast(({ action }) => action.cool <= wish.cool) ?? moves[0];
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
      const most = this.#nearest({ ...this.#wish, cool: Infinity }).action.cool;
      return { title: say.cool(cool, most), effect: say.cooling(cool, most), risky: false };
    }
    const title = say.extras[name];
    const taken = this.#with(name, true);
    const { reach, cost } = taken.preview;
    const risk = riskOf(taken);
    const plain = this.#with(name, false, wishOf(taken.action)).preview;
    if (name === "accelerate") {
      const dearer = cost.map((/** @type {number} */ each) => 1 + each - plain.cost);
      return { title, effect: say.gamble(dearer, risk), risky: risk > 0 || dearer[1] > 1 };
    }
    if (taken.action.type === "accelerate") return { title, effect: say.faster, risky: false };
    const warmer = taken.action.cool < this.#with(name, false).action.cool;
    const effect = say.gain(reach - plain.reach, cost - plain.cost, risk > 0, warmer);
    return { title, effect, risky: risk > 0 || cost > plain.cost };
  }
}

/** @type {(action: Action, preview: any) => Offer} */
function acceleration(action, preview) {
  const { to, corners, spin_chance: spin } = preview;
  return {
    action,
    forecast: { to, corners, spin },
    title: say.accelerate(preview.speed),
    detail: words.price(preview, 1),
    outlook: say.accelerating(preview),
    warning: spin === 1 && say.warning,
  };
}
