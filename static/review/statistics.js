/** The game's statistics, with a column for each player. */

import { h } from "../lib/dom.js";
import { formatNumber, gettext } from "../lib/i18n.js";
import { nameTag } from "../lib/names.js";

/** @import {ReviewModule} from "../table/contract.js" */

/**
 * Each label has a row to itself, so that eight columns fit a phone. A statistic that is 0 for
 * everybody is left out.
 * @param {Record<string, number[]>} statistics by name, then by seat
 * @param {ReviewModule["statistics"]} words without them, the engine's names are shown
 * @param {{name: string, piece: Element}[]} players
 * @param {number} seat the column to mark
 */
export function statisticsTable(statistics, words, players, seat) {
  const groups = Object.keys({ ...words, ...statistics })
    .filter((name) => statistics[name]?.some(Boolean))
    .map((name) => {
      const { label = name.replaceAll("_", " "), format = formatNumber } = words?.[name] ?? {};
      const cells = statistics[name].map((value, each) =>
        h(
          "td",
          { class: "numeral", "data-own": each === seat, "data-zero": !value },
          value ? format(value) : formatNumber(0),
        ),
      );
      const heading = h("th", { scope: "rowgroup", colspan: players.length }, label);
      return h("tbody", {}, h("tr", {}, heading), h("tr", {}, cells));
    });
  const heads = players.map(({ name, piece }, each) =>
    h(
      "th",
      { scope: "col", "data-own": each === seat },
      h("span", { class: "piece", "aria-hidden": true }, piece),
      nameTag(name),
    ),
  );
  return (
    groups.length > 0 &&
    h(
      "table",
      { class: "review-statistics", style: { "--columns": players.length } },
      h("caption", { class: "eyebrow" }, gettext("Statistics")),
      h("thead", {}, h("tr", {}, heads)),
      groups,
    )
  );
}
