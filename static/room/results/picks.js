/** The watchers' predictions, revealed with the results. */

import { h } from "../../lib/dom.js";
import { formatList, formatNumber, formatOrdinal, gettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { isolate } from "../../lib/names.js";
import { scoreTable } from "./score-table.js";

/** @import {Prediction, Seat} from "../net/protocol.js" */

/**
 * One row for each player who was picked, so that a crowd takes no more rows than the table has seats.
 * @type {(made: Prediction[], seats: Seat[]) => Element}
 */
export function picksTable(made, seats) {
  const ranked = made.toSorted((one, other) => one.place - other.place);
  const rows = [...new Set(ranked.map(({ seat }) => seat))].map((seat) => {
    const backers = ranked.filter((each) => each.seat === seat);
    const [{ place, points }] = backers;
    const pick = { name: isolate(seats[seat].name), place: formatOrdinal(place) };
    return h(
      "tr",
      { class: place === 1 && "leader" },
      h("th", { scope: "row" }, formatList(backers.map(({ name }) => isolate(name)))),
      // Translators: a player and the place in which they finished: "2nd: Ann".
      h("td", {}, gettext("{place}: {name}", pick)),
      h("td", { class: "numeral" }, formatNumber(points, { signDisplay: "always" })),
    );
  });
  const headings = [gettext("Watcher"), gettext("Picked"), gettext("Points")];
  return scoreTable([icon("eye"), " ", gettext("Predictions")], headings, rows);
}
