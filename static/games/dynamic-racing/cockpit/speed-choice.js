/** Choosing among a card's several speeds, once the road and the draws are known. */

import { gettext, pgettext } from "../../../lib/i18n.js";
import { odds, priceLabel } from "../text/previews.js";
import { sentences } from "../text/terms.js";
import { choicesOf, forecastOf, riskOf, SPIN_WARNING } from "./outcome.js";

/** @import {Prompt} from "../../../table/contract.js" */
/** @import {Choice, Extra, Offer} from "../types.js" */

/** @param {Choice} choice */
const keyOf = ({ action }) => `speed-${action.speed}`;

/** @param {Choice} choice */
function priceOf({ preview: { spin_chance: spin, cost } }) {
  if (spin) return gettext("you spin");
  return cost[1] ? gettext("{cost} Turbo", { cost: cost[1] }) : pgettext("cost", "free");
}

export class SpeedChoice {
  /** @type {number[]} */
  picks = [];
  handMode = null;
  #choices;
  #chosen;

  /** It starts at the highest speed that costs nothing, or else at the lowest. @param {Prompt} prompt */
  constructor(prompt) {
    this.#choices = choicesOf(prompt);
    this.#chosen = this.#choices.findLast(({ preview }) => !preview.cost[1]) ?? this.#choices[0];
  }

  get selection() {
    return this.#chosen.action;
  }

  /** @param {{speed: number}} action */
  adopt({ speed }) {
    this.#chosen = this.#choices.find(({ action }) => action.speed === speed) ?? this.#chosen;
  }

  /** @param {string} key */
  toggle(key) {
    this.#chosen = this.#choices.find((choice) => keyOf(choice) === key) ?? this.#chosen;
  }

  pick() {}

  refusal() {
    return gettext("Choose your speed first.");
  }

  /** @returns {Extra[]} */
  get extras() {
    return this.#choices.map((choice) => ({
      name: "speeds",
      key: keyOf(choice),
      on: choice === this.#chosen,
      title: `${choice.action.speed}`,
      effect: [priceOf(choice)],
      risky: choice.preview.cost[1] > 0,
    }));
  }

  /** @returns {Offer} */
  get offer() {
    const { action, preview } = this.#chosen;
    const avoidable = this.#choices.some((choice) => !riskOf(choice));
    return {
      action,
      forecast: forecastOf(preview),
      title: gettext("Drive {speed}", { speed: action.speed }),
      detail: priceLabel(preview, 0),
      outlook: sentences(odds(preview), preview.tow && gettext("You could slipstream from there.")),
      warning: preview.spin_chance === 1 && avoidable && SPIN_WARNING,
    };
  }
}
