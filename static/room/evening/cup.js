/** The evening so far: the cup table, and the replays. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { nameTag } from "../../lib/names.js";
import { redraw } from "../../lib/redraw.js";
import { siteUrl } from "../../lib/urls.js";
import { ordinal } from "../../lib/words.js";
import { linkButton } from "../parts.js";
import { words } from "./words.js";

/** @param {import("../net/protocol.js").Room["cup"]} cup */
export function cupTable(cup) {
  if (!cup.length) return null;
  const rows = cup.map(({ name, points, places }) =>
    h(
      "tr",
      { class: points === cup[0].points && "leader" },
      h("th", { scope: "row" }, nameTag(name)),
      h("td", {}, places.map(ordinal).join(", ")),
      h("td", { class: "numeral" }, points),
    ),
  );
  const headings = words.cupColumns.map((text) =>
    h("th", { scope: "col", class: "eyebrow" }, text),
  );
  return h(
    "table",
    { class: "cup" },
    h("caption", {}, icon("trophy"), " ", words.cup, h("small", {}, words.cupHelp)),
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}

/** @param {string} id */
export const replayUrl = (id) => siteUrl(`replays/${id}`);

/**
 * Fill a section with the cup and the replays, or hide it until there has been a game.
 * @param {HTMLElement} section
 * @param {import("../net/protocol.js").Room} room
 */
export function showEvening(section, { cup, replays }) {
  section.hidden = replays.length === 0;
  redraw(section, [cup, replays], () => [cupTable(cup), replayLinks(replays)]);
}

/** @param {string[]} replays */
function replayLinks(replays) {
  const links = replays.map((id, index) =>
    linkButton(words.gameNumber(index + 1), replayUrl(id), "play"),
  );
  const heading = h("span", { class: "eyebrow" }, words.replays);
  return h("div", { class: "row", role: "group", "aria-label": words.replays }, heading, links);
}
