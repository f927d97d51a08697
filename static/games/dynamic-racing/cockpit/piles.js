/** What is left in the driver's deck, and the sizes of everybody's piles. */

import { labelledImage } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext, ngettext, pgettext } from "../../../lib/i18n.js";
import { nameTag } from "../../../lib/names.js";
import { carIcon } from "../../../road/index.js";
import { LIVERIES, raceCard } from "../art.js";
import { cardName } from "../text/terms.js";

/** @import {Scene, View} from "../types.js" */

const COLUMNS = {
  deck: gettext("Deck"),
  discard: pgettext("pile", "Discard"),
  spent: gettext("Spent Turbo"),
  engine: gettext("Engine"),
};

/** @type {import("../../../table/live-dialog.js").LiveDialog<View>} */
export const piles = {
  title: gettext("Your cards"),
  className: "dr-piles-dialog",
  facts: ({ view, players }) => [
    view.me?.deck,
    view.me?.discard,
    view.cars,
    view.standings,
    players,
  ],
  draw: (scene) => h("div", { class: "stack" }, own(scene.view), everybody(scene)),
};

/** A driver can lose the seat while the dialog is open. @param {View} view */
const own = ({ me }) =>
  me && [
    pile(gettext("Left in your deck, in no order"), me.deck),
    pile(gettext("Your discard pile"), me.discard),
  ];

/** @type {(title: string, cards: string[]) => HTMLElement} */
function pile(title, cards) {
  const kinds = [...new Set(cards)].map((kind) => {
    const count = cards.filter((card) => card === kind).length;
    return labelledImage(
      "",
      ngettext("{card}: {count} card", "{card}: {count} cards", count, { card: cardName(kind) }),
      [raceCard(kind), h("b", {}, `×${count}`)],
    );
  });
  return h(
    "div",
    { role: "group", "aria-label": title },
    h("h3", { class: "eyebrow" }, title),
    h("p", { class: "dr-kinds" }, kinds.length ? kinds : gettext("No cards.")),
  );
}

/** @param {Scene} scene */
function everybody({ view, players }) {
  const columns = Object.entries(COLUMNS).filter(
    ([field]) => field !== "engine" || view.options.rules === "engine",
  );
  const heads = [gettext("Driver"), ...columns.map(([, title]) => title)];
  const who = (/** @type {number} */ seat) =>
    h("span", { class: "dr-who" }, carIcon(LIVERIES[seat]), nameTag(players[seat].name));
  const rows = view.standings.map((seat) =>
    h("tr", {}, [
      h("th", { scope: "row" }, who(seat)),
      ...columns.map(([field]) => h("td", {}, view.cars[seat][field])),
    ]),
  );
  return h(
    "table",
    {},
    h("caption", { class: "eyebrow" }, gettext("What everybody can see")),
    h(
      "tr",
      {},
      heads.map((title) => h("th", { scope: "col" }, title)),
    ),
    rows,
  );
}
