/** What is left in the driver's deck and discard pile. */

import { labelledImage } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext, ngettext } from "../../../lib/i18n.js";
import { raceCard } from "../art.js";
import { cardName } from "../text/terms.js";

/** @import {View} from "../types.js" */

/** @type {import("../../../table/live-dialog.js").LiveDialog<View>} */
export const piles = {
  title: gettext("Your cards"),
  className: "dr-piles-dialog",
  facts: ({ view }) => [view.me?.deck, view.me?.discard],
  draw: ({ view }) => h("div", { class: "stack" }, own(view)),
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
