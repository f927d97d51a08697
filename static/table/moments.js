/** A band that marks a dramatic moment. It takes the headline's place, so it covers no part of the board. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { animationSpeed, delay } from "../lib/motion.js";
import { playSound } from "../sound/sounds.js";

/** @typedef {"spin" | "lead" | "last-lap" | "photo-finish" | "gift"} MomentKind */
/** @typedef {[kind: MomentKind, text: string]} Moment */

/** The game stands still for the first part of the time for which the band can be read. */
const PAUSE_MS = 700;
const SHOWN_MS = 1900;

/** A spinning car makes its own noise. @type {Record<MomentKind, [import("../lib/icons.js").IconName, import("../sound/sounds.js").SoundName?]>} */
const KINDS = {
  spin: ["spin"],
  lead: ["crown", "lead"],
  "last-lap": ["flag", "bell"],
  "photo-finish": ["camera", "shutter"],
  gift: ["gift", "gift"],
};

/**
 * The log says the same, so the band is hidden from screen readers.
 * @param {Element} headline
 * @param {MomentKind} kind
 * @param {string} text
 */
export async function showMoment(headline, kind, text) {
  if (animationSpeed() === Infinity || document.hidden) return;
  const [sign, sound] = KINDS[kind];
  const band = h(
    "div",
    { class: "moment", "data-kind": kind, "aria-hidden": true },
    h("p", {}, icon(sign), h("span", {}, text)),
  );
  headline.querySelector(".moment")?.remove();
  headline.append(band);
  setTimeout(() => band.remove(), SHOWN_MS);
  if (sound) playSound(sound);
  await delay(PAUSE_MS);
}
