/** The scoring guide, and a lap's scores with their sums. */

import { screenReaderText } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext, pgettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { nameTag } from "../../../lib/names.js";
import { chipIcon, setIcon } from "../pieces/chips.js";
import { meepleIcon } from "../pieces/meeples.js";
import { CHIP_NAMES, guideInFull } from "../text/chips.js";
import { finishLabel, formatGain } from "../text/scores.js";

/** @import { Colour, LapScore, View } from "../types.js" */

const SOURCES = /** @type {const} */ (["yellow", "magenta", "green", "blue", "sets"]);

/** @param {Colour | "sets"} source */
function emblem(source) {
  const label = source === "sets" ? gettext("Full sets") : CHIP_NAMES[source];
  const picture = source === "sets" ? setIcon() : chipIcon(source);
  return [picture, screenReaderText(label)];
}

/** @type {(seat: number, names: string[]) => HTMLElement} */
const who = (seat, names) => h("span", { class: "bf-who" }, meepleIcon(seat), nameTag(names[seat]));

/** @param {Record<Colour | "sets" | "home", string>} lines */
export function scoringGuide(lines) {
  return h(
    "ul",
    { class: "bf-guide", "aria-label": gettext("Scoring") },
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
  const heads = [
    gettext("Shopper"),
    ...SOURCES.map(emblem),
    pgettext("column", "Sum"),
    pgettext("column", "Bonus"),
    pgettext("column", "Lap"),
  ];
  const rows = scores.map((score, seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, who(seat, names), h("small", {}, finishLabel(score))),
      SOURCES.map((source) =>
        score.points[source]
          ? h("td", {}, formatGain(score.points[source]))
          : h("td", { class: "muted" }, "–"),
      ),
      h("td", {}, score.subtotal),
      h("td", { class: score.multiplier > 1 ? "bf-bonus" : "muted" }, `×${score.multiplier}`),
      h("td", { class: "numeral" }, score.total),
    ),
  );
  return h(
    "table",
    { class: "bf-lap" },
    h("caption", {}, gettext("Lap {lap} scores", { lap })),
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

/** @type {import("../../../table/live-dialog.js").LiveDialog<View>} */
export const scoring = {
  title: gettext("Scoring"),
  className: "bf-scoring",
  facts: ({ view, players }) => [view.lap_scores, view.youngest_first, players],
  draw({ view, players }) {
    const names = players.map((player) => player.name);
    const byAge = view.youngest_first.map((seat) => h("li", {}, who(seat, names)));
    return h(
      "div",
      { class: "stack" },
      scoringGuide(guideInFull(view.guide)),
      view.lap_scores.map((scores, index) => lapTable(index + 1, scores, names)),
      h("div", { class: "bf-small-print" }, [
        h("p", {}, gettext("A lap ends as soon as two shoppers are done: home, or out of cards.")),
        h(
          "p",
          {},
          gettext(
            "On a shared space the lower card picks first, then the lower score, then the younger.",
          ),
        ),
        view.photo_finish &&
          h(
            "p",
            {},
            gettext(
              "Photo finish: of two who are level in the race home, the lower last card is ahead. For picking, a score includes this lap’s gifts.",
            ),
          ),
        h("h3", { class: "eyebrow" }, gettext("Youngest first")),
        h("ol", {}, byAge),
      ]),
    );
  },
};
