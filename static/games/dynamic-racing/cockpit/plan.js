/** The gear and cards that the player has selected so far. The prompt alone says what is allowed. */

import { gettext, ngettext } from "../../../lib/i18n.js";
import { loadPreference, savePreference } from "../../../lib/preferences.js";
import { driveLabel, planOutlook, planWarning, priceLabel } from "../text/previews.js";
import { cardList, gearName, longRange, nextCornerText, sentences } from "../text/terms.js";
import { placesOf, within } from "./hand.js";
import { choicesOf, forecastOf } from "./outcome.js";

/** @import {Prompt} from "../../../table/contract.js" */
/** @import {Action, Offer, Range, View} from "../types.js" */

const AUTO_END_PREFERENCE = "dynamic-racing:auto-end";

export class Plan {
  /** @type {number[]} places in the hand, oldest pick first */
  picks = [];
  /** @type {"lay"} */
  handMode = "lay";
  /** @type {import("../types.js").Extra[]} */
  extras = [];
  #view;
  #choices;

  /** @param {View} view @param {Prompt} prompt @param {boolean} [slow] */
  constructor(view, prompt, slow) {
    /** @type {boolean} as the player last set it. Over days, the standing order takes its place. */
    this.autoEnd = !slow && loadPreference(AUTO_END_PREFERENCE, false);
    this.#view = view;
    this.#choices = choicesOf(prompt);
    /** @type {number[]} */
    this.gears = [...new Set(prompt.actions.map(({ gear }) => gear))];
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
   * Pick one more of a stack; or, if no more can go, none. One card too many takes the place of the
   * oldest. Where a gear leaves no choice, its cards stay.
   * @param {number[]} stack
   */
  pick(stack) {
    if (this.#lays.length === 1) return;
    const others = this.picks.filter((place) => !stack.includes(place));
    const next = stack.find((place) => !this.picks.includes(place));
    const full = others.length < this.picks.length && this.picks.length === this.#needed;
    this.picks = next === undefined || full ? others : [...this.picks, next].slice(-this.#needed);
  }

  toggleAutoEnd() {
    this.autoEnd = !this.autoEnd;
    savePreference(AUTO_END_PREFERENCE, this.autoEnd);
  }

  /** @param {Record<string, any>} plan */
  adopt({ gear, cards }) {
    this.gear = gear;
    this.picks = placesOf(cards, this.#view.me.hand);
  }

  /** What is selected so far, in the form that `adopt` takes. */
  get selection() {
    return { gear: this.gear, cards: this.picks.map((place) => this.#view.me.hand[place]) };
  }

  /** Why a card cannot be picked, if it cannot. @param {number} place */
  refusal(place) {
    const card = this.#view.me.hand[place];
    return this.#lays.some(({ action }) => action.cards.includes(card))
      ? null
      : gettext("Turbo is not played. It pays for corners, big shifts and accelerating.");
  }

  /** @returns {Offer} */
  get offer() {
    const { cards } = this.selection;
    const fitting = this.#lays.filter(({ action }) => within(cards, action.cards));
    const missing = this.#needed - cards.length;
    if (missing) return this.#unfinished(fitting, missing);
    const { action, preview } = fitting[0];
    return finished(
      { action: this.autoEnd ? { ...action, auto_end: true } : action, preview },
      this.#view,
    );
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
      title: pickLabel(missing, this.picks.length > 0),
      detail: ngettext("{gear} plays {count} card", "{gear} plays {count} cards", this.#needed, {
        gear: gearName(this.gear),
      }),
      outlook: sentences(
        gettext("Your cards can make speed {speed}.", { speed: longRange(span("speed")) }),
        nextCornerText(this.#view.me.next_corner),
      ),
    };
  }
}

/** @type {(choice: {action: Action, preview: any}, view: View) => Offer} */
function finished({ action, preview }, view) {
  const { to, spin_chance: spin, stall, unpaid = [] } = preview;
  const dropped = unpaid.map((/** @type {number} */ index) => action.cards[index]);
  return {
    action,
    forecast: forecastOf(preview),
    title: stall ? gettext("Stall") : driveLabel(preview.speed, action.gear),
    detail: stall
      ? gettext("Stay put, and drop to 1st gear")
      : priceLabel(preview, preview.shift ?? preview.spend ?? 0),
    outlook: stall
      ? gettext("Turbo has clogged your hand: it cannot fill any gear within a free shift.")
      : sentences(
          dropped.length &&
            gettext("No Turbo for {cards}: you draw instead.", { cards: cardList(dropped) }),
          planOutlook(preview, to[0] >= view.finish),
        ),
    warning: spin === 1 && planWarning(preview),
  };
}

/** @type {(missing: number, hasPicks: boolean) => string} */
const pickLabel = (missing, hasPicks) =>
  hasPicks
    ? ngettext("Pick {count} more card", "Pick {count} more cards", missing)
    : ngettext("Pick {count} card", "Pick {count} cards", missing);
