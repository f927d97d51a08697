/** Luck apart from choice: a short sum that leads from a seat's first chance to its last. */

import { h } from "../lib/dom.js";
import { formatNumber, gettext, ngettext } from "../lib/i18n.js";

/** @import {Review} from "./request.js" */

/** @param {Review} review */
export function luckAndChoice({ seat, chances, choice, mistakes }) {
  const [first, last, cost] = [
    chances[0].chances[seat],
    chances[chances.length - 1].chances[seat],
    choice,
  ].map((chance) => Math.round(100 * chance));
  // From the rounded figures, so that the sum comes out as it is shown.
  const luck = last - first - cost;
  const longest = Math.max(Math.abs(cost), Math.abs(luck), 1);

  /** @type {(label: string, value: number) => Element} */
  const total = (label, value) =>
    h(
      "div",
      {},
      h("dt", {}, label),
      h("dd", { class: "numeral" }, formatNumber(value / 100, { style: "percent" })),
    );
  /** @type {(label: string, value: number) => Element} */
  const change = (label, value) =>
    h(
      "div",
      {
        class: "review-change",
        "data-gain": value > 0,
        style: { "--share": Math.abs(value) / longest },
      },
      h("dt", {}, label),
      h(
        "dd",
        { class: "numeral" },
        formatNumber(value / 100, { style: "percent", signDisplay: "exceptZero" }),
      ),
    );

  const title = gettext("Luck or choice?");
  const yours = mistakes
    ? ngettext("Your choices: {count} mistake", "Your choices: {count} mistakes", mistakes)
    : gettext("Your choices: no mistake");
  return h(
    "section",
    { class: "review-luck", "aria-label": title },
    h("h2", { class: "eyebrow" }, title),
    h("p", {}, verdict(mistakes, cost, luck)),
    h(
      "dl",
      {},
      total(gettext("Your chance at the start"), first),
      change(yours, cost),
      change(gettext("Luck, and how the others played"), luck),
      total(gettext("Your chance at the end"), last),
    ),
    h(
      "p",
      { class: "muted" },
      gettext(
        "A move is judged only by what you could know then. The chances are estimates, from games that bots played on.",
      ),
    ),
  );
}

/** @type {(mistakes: number, cost: number, luck: number) => string} */
function verdict(mistakes, cost, luck) {
  if (!mistakes)
    return luck < 0
      ? gettext("What went wrong was out of your hands.")
      : gettext("You gave nothing away, and the rest went your way.");
  if (luck >= -cost) return gettext("The rest went your way, and made up for your mistakes.");
  if (luck >= 0) return gettext("Luck was with you, but your mistakes cost more than it gave.");
  return luck < cost
    ? gettext("What was out of your hands cost more than your mistakes did.")
    : gettext("Your choices cost more than bad luck did, so next time can go better.");
}
