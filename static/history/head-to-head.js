/** One person's record against each of the others. A grid of everybody would not fit a phone. */

import { fill, h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { isolate, nameTag } from "../lib/names.js";
import { seatedName } from "../room/net/identity.js";

/** @import {HeadToHead, History} from "./types.js" */

/** @type {(history: History, code: string) => Element | null} */
export function headToHeadSection({ cup, head_to_head: records }, code) {
  const people = cup.filter((entry) => records.some(({ id }) => id === entry.id));
  if (!people.length) return null;
  const list = h("ul", { class: "rivals" });
  const own = seatedName(code);
  const select = h(
    "select",
    { class: "input", translate: "no", "aria-label": gettext("Whose record"), onchange: draw },
    people.map(({ id, name }) => h("option", { value: id, selected: name === own }, isolate(name))),
  );

  function draw() {
    const rows = people.flatMap((rival) =>
      records
        .filter(({ id, against }) => id === select.value && against === rival.id)
        .map((record) => rivalRow(rival.name, record)),
    );
    fill(list, rows);
  }
  draw();
  return h(
    "section",
    { class: "surface stack" },
    h("h2", {}, icon("flag"), gettext("Head to head")),
    select,
    list,
  );
}

/** @type {(name: string, record: HeadToHead) => Element} */
function rivalRow(name, { won, tied, lost }) {
  // Translators: in how many games a player finished ahead of a rival, level with them and behind.
  const text = tied
    ? gettext("{won} ahead, {tied} level, {lost} behind", { won, tied, lost })
    : gettext("{won} ahead, {lost} behind", { won, lost });
  const shares = Object.entries({ won, tied, lost }).map(
    ([outcome, count]) => count > 0 && h("i", { class: outcome, style: { flex: count } }),
  );
  return h("li", {}, nameTag(name), h("small", {}, text), h("span", { class: "shares" }, shares));
}
