/** A cup in full: everybody's games, wins, picks and points. */

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { nameTag } from "../lib/names.js";

/** @type {(title: string, cup: import("../room/net/protocol.js").CupEntry[]) => Element} */
export function cupSection(title, cup) {
  const anyPicks = cup.some(({ predictions }) => predictions > 0);
  const headings = [
    gettext("Player"),
    gettext("Games"),
    gettext("Wins"),
    // Translators: how many times a watcher picked the winner of a game, rightly or wrongly.
    anyPicks && gettext("Picks"),
    gettext("Points"),
  ].map((text) => text && h("th", { scope: "col", class: "eyebrow" }, text));
  const rows = cup.map(({ name, games, wins, predictions, points }) =>
    h("tr", { class: points === cup[0].points && "leader" }, [
      h("th", { scope: "row" }, nameTag(name)),
      h("td", {}, games),
      h("td", {}, wins),
      anyPicks && h("td", {}, predictions),
      h("td", { class: "numeral" }, points),
    ]),
  );
  return h(
    "section",
    { class: "surface stack" },
    h("h2", {}, icon("trophy"), title),
    h(
      "table",
      { class: "full-cup", "aria-label": title },
      h("thead", {}, h("tr", {}, headings)),
      h("tbody", {}, rows),
    ),
  );
}
