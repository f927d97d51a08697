/** A gear and cards in the making. The prompt alone says what is allowed. */

import { placesOf, within } from "./hand.js";
import { words } from "./words.js";

/** @import {Prompt} from "../../table/contract.js" */
/** @import {Action, Offer, Range, View} from "./types.js" */

const say = words.plan;

export class Plan {
  /** @type {number[]} places in the hand, oldest pick first */
  picks = [];
  /** @type {import("./types.js").Extra[]} */
  extras = [];
  #view;
  #choices;

  /** @param {View} view @param {Prompt} prompt */
  constructor(view, { actions, previews }) {
    this.#view = view;
    this.#choices = actions.map((action, index) => ({ action, preview: previews[index] }));
    /** @type {number[]} */
    this.gears = [...new Set(actions.map(({ gear }) => gear))];
    const { gear } = view.cars[view.seat];
    this.gear = this.gears.findLast((each) => each <= gear) ?? this.gears[0];
    this.shift(this.gear);
  }

  /** @param {number} gear */
  shift(gear) {
    this.gear = gear;
    const lays = this.#lays;
    if (lays.length === 1) return this.adopt(lays[0].action);
    this.picks = this.picks.filter((place) => !this.refusal(place)).slice(0, this.#needed);
  }

  /**
   * One card too many takes the place of the oldest. Where a gear leaves no choice, its cards stay.
   * @param {number[]} stack
   */
  pick([place]) {
    if (this.#lays.length === 1) return;
    const others = this.picks.filter((each) => each !== place);
    if (others.length < this.picks.length) this.picks = others;
    else this.picks = [...others, place].slice(-this.#needed);
  }

  /** @param {Record<string, any>} plan */
  adopt({ gear, cards }) {
    this.gear = gear;
    this.picks = placesOf(cards, this.#view.me.hand);
  }

  /** Why a card cannot be picked, if it cannot. @param {number} place */
  refusal(place) {
    const card = this.#view.me.hand[place];
    return this.#lays.some(({ action }) => action.cards.includes(card)) ? null : say.turboStays;
  }

  /** @returns {Offer} */
  get offer() {
    const cards = this.picks.map((place) => this.#view.me.hand[place]);
    const fitting = this.#lays.filter(({ action }) => within(cards, action.cards));
    const missing = this.#needed - cards.length;
    return missing ? this.#unfinished(fitting, missing) : finished(fitting[0], this.#view);
  }

  get #lays() {
    return this.#choices.filter(({ action }) => action.gear === this.gear);
  }

  get #needed() {
    return this.#lays[0].action.cards.length;
  }

  /** @type {(fitting: {preview: any}[], missing: number) => Offer} */
  #unfinished(fitting, missing) {
    /** @type {(field: string) => Range} */
    const span = (field) => {
      const all = fitting.flatMap(({ preview }) => preview[field]);
      return [Math.min(...all), Math.max(...all)];
    };
    return {
      forecast: { to: span("to"), corners: [], spin: 0, vague: true },
      title: say.pick(missing, this.picks.length > 0),
      detail: say.pickFor(this.gear, this.#needed),
      outlook: say.reach(span("speed"), this.#view.me.next_corner),
    };
  }
}

/** @type {(choice: {action: Action, preview: any}, view: View) => Offer} */
function finished({ action, preview }, view) {
  const { to, corners, spin_chance: spin, stall } = preview;
  return {
    action,
    forecast: { to, corners, spin },
    title: stall ? say.stall : say.drive(preview.speed, action.gear),
    detail: stall ? say.stalled : words.price(preview, preview.shift),
    outlook: stall ? say.whyStall : say.outlook(preview, to[0] >= view.finish),
    warning: spin === 1 && say.warning(preview),
  };
}
