/** Which tip suits a decision. */

import { gettext } from "../../../lib/i18n.js";

/** @import {Extra, Offer} from "../types.js" */
/** @typedef {[kind: keyof typeof TIPS, control: string]} Topic */

const TIPS = {
  plan: gettext("Pick a gear, then that many cards: you drive their sum. First to the flag wins."),
  corner: gettext(
    "Each point of speed over a corner’s limit costs a Turbo. Run out, and you spin.",
  ),
  stress: gettext("Stress draws a card from your deck, so its speed is a gamble."),
  discard: gettext(
    "What you keep is next round’s hand. Pick any cards to swap, then end your turn.",
  ),
  slipstream: gettext("Next to a car, you may be towed further. Corners on the way still count."),
  cool: gettext("Low gears cool the engine, which wins Turbo back. Press to cool less."),
  adrenaline: gettext("Moving last gives adrenaline: a point of speed, or of cooling."),
  accelerate: gettext("Spend a Turbo to draw a card and go that much faster. Mind the corners."),
  upgrade: gettext("An upgrade is played like a speed card. Choose it to read what it does."),
  speeds: gettext("Your card has several speeds. The ghost car shows where each one ends."),
  direct: gettext("A Direct card can be played from your hand now, on top of your gear’s cards."),
  surge: gettext("Surge adds a point of speed for each card that you have drawn this turn."),
  refresh: gettext("Refresh puts the card on top of your deck, so that you draw it again."),
  salvage: gettext(
    "Salvage shuffles a card that you want back from the discard pile into the deck.",
  ),
};

/** @type {(offer: Offer) => Topic[]} */
const planning = ({ action, forecast }) => [
  ["plan", ".dr-lever"],
  ["upgrade", ".dr-hand [data-family]"],
  ...(forecast.corners.length ? [/** @type {Topic} */ (["corner", ".dr-outlook"])] : []),
  ...(action?.cards.includes("stress")
    ? [/** @type {Topic} */ (["stress", '.dr-hand [data-card="stress"][aria-pressed="true"]'])]
    : []),
];

/** @type {(extra: Extra) => Topic} */
const about = ({ name }) => [/** @type {Topic[0]} */ (name), `[data-extra="${name}"]`];

/** @type {(extras: Extra[]) => Topic[]} */
const reacting = (extras) => [
  ["discard", '.dr-hand[data-mode="discard"]'],
  ...extras.map(about).reverse(),
];

/**
 * A decision gets one tip: the first that no earlier decision had. An extra that the driver switches
 * on for the first time brings its own.
 * @param {import("../../../table/contract.js").TableHost} host
 */
export function createTips(host) {
  /** @type {Map<string, string>} the prompt at which each kind came up */
  const given = new Map();

  /** @type {(prompt: string, phase: string, offer: Offer, extras: Extra[]) => void} */
  return function tip(prompt, phase, offer, extras) {
    const inSight = (/** @type {Topic} */ [, control]) => host.controls.querySelector(control);
    const topics = (phase === "plan" ? planning(offer) : reacting(extras)).filter(inSight);
    const begun = [...given.values()].includes(prompt);
    // What is on from the start shows no interest.
    const tried = extras
      .filter(({ name, on }) => on && name !== "cool" && name !== "speeds")
      .map(about)
      .filter(inSight);
    const topic =
      tried.find(([kind]) => (given.get(kind) ?? prompt) === prompt) ??
      topics.find(([kind]) => given.get(kind) === (begun ? prompt : undefined));
    const control = topic && host.controls.querySelector(topic[1]);
    if (!topic || !control) return;
    given.set(topic[0], prompt);
    host.tip(topic[0], control, TIPS[topic[0]]);
  };
}
