/** The board of places in a finale. It starts blank, and is filled in one seat at a time. */

import { announce } from "../../lib/announce.js";
import { fill, h } from "../../lib/dom.js";
import { formatOrdinal, gettext } from "../../lib/i18n.js";
import { isolate, nameTag } from "../../lib/names.js";

/** @import {GameModule, Result, Scene} from "../contract.js" */

/**
 * @param {Scene} scene
 * @param {GameModule["piece"]} piece
 */
export function createPlaces({ view, players, seat: ownSeat }, piece) {
  /** @type {Result[]} */
  const results = view.results;
  // A blank row shows its own number, since a shared place would give a tie away.
  const rows = results.map((_, index) => h("li", {}, placeLabel(index + 1)));

  return {
    element: h("ol", { class: "finale-places" }, rows),

    /** @type {(result: Result, score: string) => void} */
    reveal(result, score) {
      const { seat, place } = result;
      const row = rows[results.indexOf(result)];
      fill(row, [
        placeLabel(place),
        h("span", { class: "piece" }, piece(view, seat)),
        nameTag(players[seat].name),
        h("span", { class: "finale-score numeral" }, score),
      ]);
      row.dataset.place = `${place}`;
      row.classList.toggle("own", seat === ownSeat);
      const args = { place: formatOrdinal(place), name: isolate(players[seat].name), score };
      // Translators: read out in a finale. {score} is a sum, or a gap such as "+1 round".
      announce(gettext("{place}: {name}, {score}.", args));
    },
  };
}

/** @param {number} place */
const placeLabel = (place) => h("span", { class: "finale-place numeral" }, formatOrdinal(place));
