/** A titled list of links that can be forgotten. It shows its first few, and is hidden while empty. */

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { forget } from "../lib/recent.js";
import { redraw } from "../lib/redraw.js";

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} href
 * @property {import("../lib/icons.js").IconName} icon
 * @property {string} title
 * @property {string} people
 * @property {string} [status]
 * @property {boolean} [yourMove]
 * @property {boolean} [alwaysShown]
 */

/**
 * @param {HTMLElement} section
 * @param {{list: import("../lib/recent.js").List, heading: string, shown: number, rows: () => Row[]}} about
 * @returns {() => void} draws it again
 */
export function createList(section, { list, heading, shown, rows }) {
  let expanded = false;
  section.classList.add("recent");
  section.setAttribute("aria-label", heading);

  function draw() {
    const all = rows();
    const visible = all.filter((row, index) => expanded || index < shown || row.alwaysShown);
    section.hidden = all.length === 0;
    redraw(section, [visible, all.length], () => [
      h("h2", { class: "eyebrow" }, heading),
      h("ul", { class: "recent-rows" }, visible.map(rowElement)),
      visible.length < all.length &&
        h("button", { class: "button quiet", onclick: expand }, gettext("Show all")),
    ]);
  }

  function expand() {
    expanded = true;
    draw();
    focusRow(shown);
  }

  /** @param {number} index */
  function focusRow(index) {
    const links = section.querySelectorAll("a");
    links[Math.min(index, links.length - 1)]?.focus();
  }

  /** @type {(row: Row, index: number) => HTMLElement} */
  function rowElement(row, index) {
    const remove = iconButton("close", gettext("Take off this list"), () => {
      forget(list, row.id);
      draw();
      focusRow(index);
    });
    remove.setAttribute("aria-describedby", `recent-${row.id}`);
    remove.dataset.key = `forget ${row.id}`;
    const link = h(
      "a",
      { href: row.href, id: `recent-${row.id}`, "data-key": row.id },
      icon(row.icon),
      h("b", {}, row.title),
      h("span", { class: "recent-people" }, row.people),
      h("span", { class: "recent-status" }, row.status),
    );
    return h("li", { class: row.yourMove && "your-move" }, link, remove);
  }

  draw();
  return draw;
}
