/** What is left in the driver's deck and discard pile. */

import { labelledImage } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext, ngettext } from "../../../lib/i18n.js";
import { raceCard } from "../cards.js";
import { upgradeTiles } from "../garage/explanation.js";
import { cardName } from "../text/terms.js";

/** @import {View} from "../types.js" */

/** @type {import("../../../table/live-dialog.js").LiveDialog<View>} */
export const piles = {
  title: gettext("Your cards"),
  className: "dr-piles-dialog",
  facts: ({ view }) => [view.me?.deck, view.me?.discard, view.cars[view.seat]],
  draw: ({ view }) => h("div", { class: "stack" }, own(view)),
};

/** A driver can lose the seat while the dialog is open. @param {View} view */
function own(view) {
  if (!view.me) return null;
  const { upgrades = [], refreshed = [] } = view.cars[view.seat];
  return [
    pile(gettext("Left in your deck, in no order"), view.me.deck, view),
    refreshed.length > 0 && pile(gettext("Of these, on top"), refreshed, view),
    pile(gettext("Your discard pile"), view.me.discard, view),
    upgrades.length > 0 &&
      h("div", {}, [
        h("h3", { class: "eyebrow" }, gettext("Your upgrades")),
        h("div", { class: "dr-upgrade-tiles" }, upgradeTiles(upgrades, view)),
      ]),
  ];
}

/** @type {(title: string, cards: string[], view: View) => HTMLElement} */
function pile(title, cards, { designs }) {
  const kinds = [...new Set(cards)].map((kind) => {
    const count = cards.filter((card) => card === kind).length;
    return labelledImage(
      "",
      ngettext("{card}: {count} card", "{card}: {count} cards", count, { card: cardName(kind) }),
      [raceCard(kind, {}, designs?.[kind]), h("b", {}, `×${count}`)],
    );
  });
  return h(
    "div",
    { role: "group", "aria-label": title },
    h("h3", { class: "eyebrow" }, title),
    h("p", { class: "dr-kinds" }, kinds.length ? kinds : gettext("No cards.")),
  );
}
