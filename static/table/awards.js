/** The awards among the results. The server picks them, and the game words them. */

import { h, svg } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { nameTag } from "../lib/names.js";

/** @import {Award, GameModule, Scene} from "./contract.js" */

const PLEATS = 14;

/** @type {(game: GameModule, scene: Scene, awards: Award[]) => Element | false} */
export function awardList(game, { view, players }, awards) {
  const items = awards.flatMap(({ statistic, seat, value }, index) => {
    const words = game.awards?.[statistic]?.(value);
    if (!words) return [];
    return h(
      "li",
      { style: { "--index": index } },
      h(
        "span",
        { class: "award-rosette", "aria-hidden": true },
        rosette(),
        h("span", { class: "piece" }, game.piece(view, seat)),
      ),
      h("p", { class: "award-title" }, h("b", {}, words.title), " ", nameTag(players[seat].name)),
      h("p", { class: "muted" }, words.text),
    );
  });
  return items.length > 0 && h("ul", { class: "awards", "aria-label": gettext("Awards") }, items);
}

function rosette() {
  const corners = Array.from({ length: 2 * PLEATS }, (_, index) => {
    const [radius, angle] = [index % 2 ? 17 : 20, (Math.PI * index) / PLEATS];
    return [radius * Math.sin(angle), radius * Math.cos(angle)].join();
  });
  return svg(
    "svg",
    { viewBox: "-20 -20 40 48" },
    svg("path", { d: "M-11 10-15 26l6-2 4 4 5-14 5 14 4-4 6 2-4-16z", fill: "var(--brand)" }),
    svg("polygon", { points: corners.join(" "), fill: "var(--accent)" }),
    svg("circle", { r: 15, fill: "var(--raised)" }),
  );
}
