/** Which tip suits a decision. */

import { gettext } from "../../../lib/i18n.js";

/** @import {Extra, Offer} from "../types.js" */
/** @typedef {[kind: keyof typeof TIPS, control: string]} Topic */

const TIPS = {
  plan: gettext("Pick a gear and that many cards. Fast corners cost Turbo; Stress is a gamble."),
  corner: gettext(
    "Each point of speed over a corner’s limit costs a Turbo. Run out, and you spin.",
  ),
  risk: gettext("You may lack the Turbo for this corner, and spin. Slower cards are safer."),
  spin: gettext(
    "Too little Turbo for this corner: you spin back, to first gear, and gain a Stress.",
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

const OUTLOOK = ".dr-outlook";
/** What the position offers only now comes before what every turn offers. */
const REACTION_ORDER = ["speeds", "slipstream", "adrenaline", "cool", "discard"];

/** @type {(extra: Extra) => Topic} */
const about = ({ name }) => [/** @type {Topic[0]} */ (name), `[data-extra="${name}"]`];

/** @type {(topic: Topic) => number} */
const rank = ([kind]) =>
  REACTION_ORDER.includes(kind) ? REACTION_ORDER.indexOf(kind) : REACTION_ORDER.length;

/**
 * What the selection as it stands would bring about, the gravest first.
 * @type {(offer: Offer, extras: Extra[]) => (Topic | false | undefined)[]}
 */
const consequences = ({ action, forecast }, extras) => [
  // What is on from the start shows no interest.
  ...extras.filter(({ name, on }) => on && name !== "cool" && name !== "speeds").map(about),
  forecast.corners.some(({ cost }) => cost[1] > 0) && ["corner", OUTLOOK],
  action?.type === "plan" &&
    action.cards.includes("stress") && [
      "stress",
      '.dr-hand [data-card="stress"][aria-pressed="true"]',
    ],
];

/**
 * What the decision offers, whatever is selected.
 * @type {(phase: string, extras: Extra[]) => Topic[]}
 */
function possibilities(phase, extras) {
  /** @type {Topic[]} */
  const topics =
    phase === "plan"
      ? [
          ["plan", ".dr-lever"],
          ["upgrade", ".dr-hand [data-family]"],
        ]
      : [
          ["discard", '.dr-hand[data-mode="discard"]:has([aria-disabled="false"])'],
          ...extras.map(about).reverse(),
        ];
  return topics.sort((one, other) => rank(one) - rank(other));
}

/**
 * A spin silences every other tip. Otherwise a tip is about what the selection would bring about,
 * or else about one thing that the decision offers, and no earlier decision has had it.
 * @param {import("../../../table/contract.js").TableHost} host
 */
export function createTips(host) {
  /** @type {Map<string, string>} the prompt at which each kind came up */
  const given = new Map();

  /** @type {(prompt: string, phase: string, offer: Offer, extras: Extra[]) => Topic | undefined} */
  function choose(prompt, phase, offer, extras) {
    const { spin } = offer.forecast;
    if (spin) return [spin === 1 && phase !== "plan" ? "spin" : "risk", OUTLOOK];
    return [...consequences(offer, extras), ...possibilities(phase, extras)]
      .filter((topic) => topic !== false && topic !== undefined)
      .filter(([, control]) => host.controls.querySelector(control))
      .find(([kind]) => (given.get(kind) ?? prompt) === prompt);
  }

  /** @type {(prompt: string, phase: string, offer: Offer, extras: Extra[]) => void} */
  return function tip(prompt, phase, offer, extras) {
    const topic = choose(prompt, phase, offer, extras);
    const control = topic && host.controls.querySelector(topic[1]);
    if (!topic || !control) return;
    given.set(topic[0], prompt);
    host.tip(topic[0], control, TIPS[topic[0]]);
  };
}
