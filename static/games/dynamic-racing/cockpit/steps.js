/**
 * The rest of a turn with the garage or the weather. What ends the turn is selected together and
 * confirmed once. At most one step can be selected instead, and after it the driver is asked again.
 */

import { gettext } from "../../../lib/i18n.js";
import { placesOf, within } from "./hand.js";
import { choicesOf, riskOf, WHY_LOCKED } from "./outcome.js";
import { describeExtra } from "./step-labels.js";
import { offerOf } from "./step-offers.js";

/** @import {Prompt} from "../../../table/contract.js" */
/** @import {Action, Choice, Extra, Offer, View} from "../types.js" */

/**
 * @typedef {object} Selection
 * @property {boolean} adrenaline
 * @property {number} slipstream its length, or 0
 * @property {{type: string, card?: string, count?: number} | null} step
 * @property {number[]} discard places in the hand
 * @property {number[]} refresh places in the preview's `refreshable`
 */

/**
 * What a selection comes to.
 * @typedef {object} Resolved
 * @property {Selection} selection
 * @property {Choice} choice what is sent
 * @property {Choice} ending the end of the turn that goes with the selected adrenaline and slipstream
 * @property {Choice} movement whichever of the two says where the car would go
 */

/** @typedef {{name: Extra["name"], key: string, on: boolean, card?: string, press: Partial<Selection>}} Button */

/** These steps move the car, and can take adrenaline with them. Any other comes after it. */
const MOVES = ["direct", "surge", "accelerate"];

export class Steps {
  /** @type {Selection} */
  selection = { adrenaline: false, slipstream: 0, step: null, discard: [], refresh: [] };
  #view;
  #choices;

  /** @param {View} view @param {Prompt} prompt */
  constructor(view, prompt) {
    this.#view = view;
    this.#choices = choicesOf(prompt);
  }

  /** @returns {"lay" | "discard"} */
  get handMode() {
    return this.selection.step?.type === "direct" ? "lay" : "discard";
  }

  get picks() {
    const { step, discard } = this.selection;
    if (step?.type === "direct" && step.card) return placesOf([step.card], this.#view.me.hand);
    return step ? [] : discard;
  }

  /** @param {Action | Selection} wanted a hint, or a saved selection */
  adopt(wanted) {
    const { selection } = this.#resolve("type" in wanted ? this.#selectionOf(wanted) : wanted);
    this.selection = selection;
  }

  /** @param {string} key */
  toggle(key) {
    const button = this.#buttons.find((each) => each.key === key);
    this.selection = this.#resolve(button?.press).selection;
  }

  /** Discard one more of a stack; or, if no more can go, none. @param {number[]} stack */
  pick(stack) {
    const { discard, step } = this.selection;
    if (step) return this.adopt({ ...this.selection, step: null });
    const next = stack.find((place) => !discard.includes(place));
    const more = next !== undefined && this.#canDiscard([...discard, next], this.#resolve().ending);
    this.selection.discard = more
      ? [...discard, next]
      : discard.filter((place) => !stack.includes(place));
  }

  /** Why a card cannot be discarded, if it cannot. @param {number} place */
  refusal(place) {
    const card = this.#view.me.hand[place];
    const { ending, selection } = this.#resolve();
    if (this.picks.includes(place)) return null;
    if (this.#view.locked.includes(card)) return WHY_LOCKED[card];
    if (selection.step) return gettext("You can discard when you end your turn.");
    if (this.#canDiscard([...selection.discard, place], ending)) return null;
    return ending.preview.finishes
      ? gettext("You are finishing, so there is no need to discard.")
      : gettext("The corner takes this Turbo.");
  }

  /** Those that can be had, the most used first, each with what it would do. @returns {Extra[]} */
  get extras() {
    const now = this.#resolve();
    return this.#buttons.map((button) => describeExtra(button, now, this.#resolve(button.press)));
  }

  /** @returns {Offer} */
  get offer() {
    const avoidable = this.#ofType("end_turn").some(({ preview }) => !preview.spin);
    return offerOf(this.#resolve(), this.#view, avoidable);
  }

  /** @returns {Button[]} */
  get #buttons() {
    const { adrenaline, slipstream, step, refresh } = this.selection;
    const cardsOf = (/** @type {string} */ type) => [
      ...new Set(this.#ofType(type).map(({ action }) => action.card)),
    ];
    /** @type {(type: any, card?: string) => Button} */
    const stepButton = (type, card) => {
      const on = step?.type === type && step?.card === card;
      const key = card ? `${type}-${card}` : type;
      return {
        name: type,
        key,
        on,
        card,
        press: { step: on ? null : { type, card }, slipstream: 0 },
      };
    };
    /** A count goes down from the most, at which it needs no step. @type {(type: "cool" | "calm") => Button[]} */
    const countButton = (type) => {
      const most = this.#ofType(type).at(-1)?.action.count;
      const count = step?.type === type ? (step.count ?? most) : most;
      const press = { step: count ? { type, count: count - 1 } : null, slipstream: 0 };
      return most ? [{ name: type, key: type, on: step?.type === type, press }] : [];
    };
    /** @type {string[]} */
    const refreshable = this.#resolve().ending.preview.refreshable;
    /** @type {(Button | false)[]} */
    const buttons = [
      this.#ofType("adrenaline").length > 0 && {
        name: "adrenaline",
        key: "adrenaline",
        on: adrenaline,
        press: { adrenaline: !adrenaline },
      },
      this.#ofType("end_turn").some(({ action }) => action.slipstream) && {
        name: "slipstream",
        key: "slipstream",
        on: slipstream > 0,
        press: this.#nextSlipstream(),
      },
      ...cardsOf("direct").map((card) => stepButton("direct", card)),
      // Every Surge does the same.
      ...cardsOf("surge")
        .slice(0, 1)
        .map((card) => stepButton("surge", card)),
      ...cardsOf("accelerate").map(() => stepButton("accelerate")),
      ...refreshable.map((card, place) => {
        const on = !step && refresh.includes(place);
        const others = refresh.filter((each) => each !== place);
        return /** @type {Button} */ ({
          name: "refresh",
          key: `refresh-${place}`,
          on,
          card,
          press: { refresh: on ? others : [...others, place], step: null },
        });
      }),
      ...cardsOf("salvage").map((card) => stepButton("salvage", card)),
      ...countButton("cool"),
      ...countButton("calm"),
      ...cardsOf("scrap").map(() => stepButton("scrap")),
    ];
    return buttons.filter((button) => button !== false);
  }

  /**
   * Each length in turn, and then none. The longest comes first, but those that spin come last.
   * A tow may need adrenaline on, or off.
   * @returns {Partial<Selection>}
   */
  #nextSlipstream() {
    const { adrenaline, slipstream } = this.selection;
    const towed = this.#ofType("end_turn").filter(({ action }) => action.slipstream);
    const asItIs = towed.filter(({ action }) => action.adrenaline === adrenaline);
    const order = (asItIs.length ? asItIs : towed)
      .reverse()
      .sort((one, other) => riskOf(one) - riskOf(other))
      .map(({ action }) => action);
    const next = order.at(order.findIndex((action) => action.slipstream === slipstream) + 1);
    return {
      adrenaline: next?.adrenaline ?? adrenaline,
      slipstream: next?.slipstream ?? 0,
      step: null,
    };
  }

  /** The nearest that the prompt allows to the selection with these changes. @type {(changes?: Partial<Selection>) => Resolved} */
  #resolve(changes = {}) {
    const wanted = { ...this.selection, ...changes };
    const steps = this.#ofType(wanted.step?.type).filter(
      ({ action }) =>
        action.count === wanted.step?.count &&
        (action.type === "surge" || action.card === wanted.step?.card),
    );
    const isMove = MOVES.includes(wanted.step?.type ?? "");
    // A move that is newly asked for gets the adrenaline that it needs. Otherwise it gives way.
    const step =
      steps.find(({ action }) => !isMove || action.adrenaline === wanted.adrenaline) ??
      (changes.step ? steps[0] : undefined);
    const adrenaline = step?.action.adrenaline ?? wanted.adrenaline;
    const endings = this.#ofType("end_turn").filter(
      ({ action }) => action.adrenaline === adrenaline,
    );
    const ending =
      endings.findLast(({ action }) => action.slipstream <= (step ? 0 : wanted.slipstream)) ??
      endings[0];
    const discard = wanted.discard.filter((_, index) =>
      this.#canDiscard(wanted.discard.slice(0, index + 1), ending),
    );
    const refresh = wanted.refresh.filter((place) => ending.preview.refreshable[place]);
    const selection = {
      adrenaline,
      slipstream: ending.action.slipstream,
      step: step ? wanted.step : null,
      discard,
      refresh,
    };
    const choice = step && adrenaline && !isMove ? this.#ofType("adrenaline")[0] : (step ?? ending);
    return { selection, choice, ending, movement: "to" in choice.preview ? choice : ending };
  }

  /** @type {(action: Action) => Partial<Selection>} */
  #selectionOf({ type, card, count, adrenaline = false, slipstream = 0 }) {
    const { me } = this.#view;
    const nothing = { adrenaline, slipstream, step: null, discard: [], refresh: [] };
    if (type === "end_turn") return nothing;
    if (type === "adrenaline") return { ...nothing, adrenaline: true };
    if (type === "discard") return { ...nothing, discard: placesOf([card], me.hand) };
    if (type === "refresh")
      return { ...nothing, refresh: placesOf([card], this.#choices[0].preview.refreshable) };
    return { ...nothing, step: { type, card, count } };
  }

  /** @type {(places: number[], ending: Choice) => boolean} */
  #canDiscard(places, { preview }) {
    return within(
      places.map((place) => this.#view.me.hand[place]),
      preview.discardable,
    );
  }

  /** @param {string | undefined} type */
  #ofType(type) {
    return this.#choices.filter(({ action }) => action.type === type);
  }
}
