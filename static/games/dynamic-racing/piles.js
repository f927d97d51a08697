/** What is left in the driver's deck, and the sizes of everybody's piles. */

import { labelled } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { nameTag } from "../../lib/names.js";
import { raceCard } from "./art.js";
import { words } from "./words.js";

/** @import {Scene} from "./types.js" */

const say = words.piles;

/** @param {Scene} scene */
export function openPiles(scene) {
  const { deck, discard } = scene.view.me;
  const body = h("div", { class: "stack dr-sheet" }, [
    pile(say.deck, deck),
    pile(say.discard, discard),
    everybody(scene),
  ]);
  openDialog({ title: say.title, body });
}

/** @type {(title: string, cards: string[]) => HTMLElement} */
function pile(title, cards) {
  const kinds = [...new Set(cards)].map((kind) => {
    const count = cards.filter((card) => card === kind).length;
    return labelled("", say.count(kind, count), [raceCard(kind), h("b", {}, `×${count}`)]);
  });
  return h(
    "div",
    { role: "group", "aria-label": title },
    h("h3", { class: "eyebrow" }, title),
    h("p", { class: "dr-kinds" }, kinds.length ? kinds : say.empty),
  );
}

/** @param {Scene} scene */
function everybody({ view, players }) {
  const columns = Object.entries(say.columns).filter(
    ([field]) => field !== "engine" || view.options.rules === "engine",
  );
  const heads = [say.driver, ...columns.map(([, title]) => title)];
  const rows = view.standings.map((seat) =>
    h("tr", {}, [
      h("th", { scope: "row" }, nameTag(players[seat].name)),
      ...columns.map(([field]) => h("td", {}, view.cars[seat][field])),
    ]),
  );
  return h(
    "table",
    {},
    h("caption", { class: "eyebrow" }, say.everybody),
    h(
      "tr",
      {},
      heads.map((title) => h("th", { scope: "col" }, title)),
    ),
    rows,
  );
}
