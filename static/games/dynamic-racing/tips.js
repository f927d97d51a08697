/** Which tip suits a decision. */

import { words } from "./words.js";

/** @import {Extra, Offer} from "./types.js" */
/** @typedef {[kind: keyof typeof words.tips, control: string]} Topic */

/** @type {(offer: Offer) => Topic[]} */
const planning = ({ action, forecast }) => [
  ["plan", ".dr-hand"],
  ...(forecast.corners.length ? [/** @type {Topic} */ (["corner", ".dr-outlook"])] : []),
  ...(action?.cards.includes("stress") ? [/** @type {Topic} */ (["stress", ".dr-hand"])] : []),
];

/** @type {(extra: Extra) => Topic} */
const about = ({ name }) => [name, `[data-key="${name}"]`];

/** @type {(extras: Extra[]) => Topic[]} */
const reacting = (extras) => [["discard", ".dr-hand"], ...extras.map(about).reverse()];

/**
 * A decision gets one tip: the first that no earlier decision had. An extra that the driver switches
 * on for the first time brings its own.
 * @param {import("../../table/contract.js").TableHost} host
 */
export function createTips(host) {
  /** @type {Map<string, string>} the prompt at which each kind came up */
  const given = new Map();

  /** @type {(prompt: string, phase: string, offer: Offer, extras: Extra[]) => void} */
  return function tip(prompt, phase, offer, extras) {
    const topics = phase === "plan" ? planning(offer) : reacting(extras);
    const begun = [...given.values()].includes(prompt);
    // Cooling is on from the start, so it shows no interest.
    const tried = extras.filter(({ name, on }) => on && name !== "cool").map(about);
    const topic =
      tried.find(([kind]) => (given.get(kind) ?? prompt) === prompt) ??
      topics.find(([kind]) => given.get(kind) === (begun ? prompt : undefined));
    const control = topic && host.controls.querySelector(topic[1]);
    if (!topic || !control) return;
    given.set(topic[0], prompt);
    host.tip(topic[0], control, words.tips[topic[0]]);
  };
}
