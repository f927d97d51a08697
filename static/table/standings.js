import { fill, h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** @typedef {ReturnType<typeof createStandings>} Standings */

/** Who is ahead, large enough to read from a sofa. */
export function createStandings() {
  const element = h("ol", { class: "standings", "aria-label": gettext("Standings") });

  /** @param {import("./contract.js").Standing} standing */
  const row = ({ piece, label, value, detail }) =>
    h(
      "li",
      {},
      h("span", { class: "piece", "aria-hidden": true }, piece),
      h("span", { class: "name" }, label),
      h("span", { class: "numeral" }, value),
      detail && h("small", { class: "name muted" }, detail),
    );

  return {
    element,
    /** @param {import("./contract.js").Standing[]} standings */
    show: (standings) => fill(element, standings.map(row)),
  };
}
