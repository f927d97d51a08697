/** Under a television's track: each player's cars, cards and cash, and what the places pay. */

import { h } from "../../../lib/dom.js";
import { formatMoney, gettext, ngettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { carTag } from "../icons.js";
import { betSlip, prizeLabel } from "../money/bet-slip.js";
import { carsOf } from "../selectors.js";

/** @import {Scene} from "../types.js" */

export function createTableBand() {
  const players = h("ul", { class: "tr-players", "aria-label": gettext("Players") });
  const payouts = h("div");

  return {
    element: h("div", { class: "tr-table-band" }, players, payouts),

    /** @param {Scene} scene */
    render({ view, players: seated }) {
      const secret = view.phase === "bet" || view.phase === "trade";
      for (const [seat, { name }] of seated.entries()) {
        const row = players.children[seat] ?? players.appendChild(h("li"));
        const waitedFor = view.waiting.includes(seat);
        const [cars, cards, cash] = [carsOf(view, seat), view.hands[seat], view.cash[seat]];
        const done = secret && !waitedFor;
        row.classList.toggle("waited-for", waitedFor);
        redraw(row, [name, cars, cards, cash, done], () => [
          nameTag(name),
          h("span", { class: "tr-owned-cars" }, done ? icon("check") : cars.map(carTag)),
          h(
            "small",
            {},
            ngettext("{count} card", "{count} cards", cards),
            " · ",
            formatMoney(cash),
          ),
        ]);
      }
      redraw(payouts, view.bets_placed, () =>
        betSlip(view.payouts, [], {
          currentRow: view.bets_placed,
          prizeLabel: prizeLabel(view),
          sealedRows: view.bets_placed,
        }),
      );
    },
  };
}
