/** The scoring guide, and a lap's scores with their sums. */

import { screenReaderText } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { nameTag } from "../../lib/names.js";
import { chipIcon, setIcon } from "./chips.js";
import { meepleIcon } from "./meeples.js";
import { words } from "./words.js";

/** @import { Colour, LapScore, View } from "./types.js" */

const SOURCES = /** @type {const} */ (["yellow", "magenta", "green", "blue", "sets"]);

/** @param {Colour | "sets"} source */
function emblem(source) {
  const label = source === "sets" ? words.scores.sets : words.chip(source);
  const picture = source === "sets" ? setIcon() : chipIcon(source);
  return [picture, screenReaderText(label)];
}

/** @type {(seat: number, names: string[]) => HTMLElement} */
const who = (seat, names) => h("span", { class: "bf-who" }, meepleIcon(seat), nameTag(names[seat]));

/** @param {Record<Colour | "sets" | "home", string>} lines */
export function scoringGuide(lines) {
  return h(
    "ul",
    { class: "bf-guide", "aria-label": words.scores.title },
    [...SOURCES, /** @type {const} */ ("white")].map((source) =>
      h("li", {}, emblem(source), lines[source]),
    ),
    h("li", {}, icon("flag"), lines.home),
  );
}

/**
 * @param {number} lap
 * @param {LapScore[]} scores by seat
 * @param {string[]} names
 */
export function lapTable(lap, scores, names) {
  const { player, subtotal, multiplier, total } = words.scores;
  const heads = [player, ...SOURCES.map(emblem), subtotal, multiplier, total];
  const rows = scores.map((score, seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, who(seat, names), h("small", {}, words.finish(score))),
      SOURCES.map((source) =>
        h("td", { class: score.points[source] ? null : "muted" }, score.points[source] || "–"),
      ),
      h("td", {}, score.subtotal),
      h("td", { class: score.multiplier > 1 ? "bf-bonus" : "muted" }, `×${score.multiplier}`),
      h("td", { class: "numeral" }, score.total),
    ),
  );
  return h(
    "table",
    { class: "bf-lap" },
    h("caption", {}, words.scores.lapScores(lap)),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h("tbody", {}, rows),
  );
}

/** @type {import("../../table/live-dialog.js").LiveDialog<View>} */
export const scoring = {
  title: words.scores.title,
  className: "bf-scoring",
  facts: ({ view, players }) => [view.lap_scores, view.youngest_first, players],
  draw({ view, players }) {
    const names = players.map((player) => player.name);
    const byAge = view.youngest_first.map((seat) => h("li", {}, who(seat, names)));
    return h(
      "div",
      { class: "stack" },
      scoringGuide(words.scores.inFull(view.guide)),
      view.lap_scores.map((scores, index) => lapTable(index + 1, scores, names)),
      h("div", { class: "bf-small-print" }, [
        h("p", {}, words.scores.lapEnd),
        h("p", {}, words.scores.pickingOrder),
        h("h3", { class: "eyebrow" }, words.scores.youngestFirst),
        h("ol", {}, byAge),
      ]),
    );
  },
};
