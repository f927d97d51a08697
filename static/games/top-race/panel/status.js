/** What makes the headline a status window: its flag, green on one's turn, and two buttons. */

import { h, svg } from "../../../lib/dom.js";
import { gettext, ngettext } from "../../../lib/i18n.js";
import { setText } from "../../../lib/redraw.js";
import { HAND_LABEL } from "../cards/hand.js";
import { cardsIcon, decorativeSvg, flagIcon } from "../icons.js";
import { BET_SLIP_LABEL } from "../money/bet-slip.js";

const BET_SLIP_ICON = "M5 3h14v18l-3.5-2-3.5 2-3.5-2L5 21zm4 5h6m-6 4h6";

export const statusFlag = () => h("span", { class: "tr-status-flag" }, flagIcon(""));

/** @param {{showCards: () => unknown, showBetSlip: () => unknown}} on */
export function createTools({ showCards, showBetSlip }) {
  const count = h("small");
  const cards = toolButton(HAND_LABEL, cardsIcon(), count, showCards);
  const slipIcon = decorativeSvg("icon", "0 0 24 24", svg("path", { d: BET_SLIP_ICON }));
  // Translators: a narrow button that shows the bet slip.
  const slip = toolButton(BET_SLIP_LABEL, slipIcon, h("small", {}, gettext("Slip")), showBetSlip);

  return {
    element: h("div", { class: "tr-tools" }, cards, slip),

    /** @param {import("../types.js").View} view */
    render({ me }) {
      cards.toggleAttribute("hidden", !me);
      // Translators: a narrow button that shows all {count} cards of the hand.
      if (me) setText(count, ngettext("All {count}", "All {count}", me.hand.length));
    },
  };
}

/** @type {(title: string, icon: Element, label: Element, onclick: () => unknown) => HTMLElement} */
const toolButton = (title, icon, label, onclick) =>
  h("button", { class: "button", title, onclick }, icon, label);
