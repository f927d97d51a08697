/** Black Friday's finale: each basket of the last lap is rung up at the till. */

import { h } from "../../../lib/dom.js";
import { formatNumber, gettext, pgettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { countUp } from "../../../table/finale/count-up.js";
import { chipIcon, setIcon } from "../pieces/chips.js";
import { piece } from "../standings.js";
import { COLOUR_NAMES } from "../text/chips.js";
import { formatGain } from "../text/scores.js";
import { createBasket } from "./basket.js";

/** @import {Tally} from "../../../table/finale/count-up.js" */
/** @import {Colour, View} from "../types.js" */

/** In the order in which they are rung up. White scores only for the whole game, and comes last. */
const LAP_COLOURS = /** @type {const} */ (["yellow", "magenta", "green", "blue"]);

/** @type {import("../../../table/contract.js").Finale<View>} */
export const finale = {
  replaces: ["lap_end", "whites"],
  play: (stage, scene) =>
    countUp(stage, scene, {
      opening: gettext("The store is closing. To the tills!"),
      piece,
      tally: (seat) => tally(scene.view, seat),
      format: formatNumber,
      unit: 1,
      sound: "chip",
    }),
};

/** @type {(view: View, seat: number) => Tally} */
function tally({ lap_scores, whites }, seat) {
  const laps = lap_scores.map((scores) => scores[seat]);
  const { chips, points, multiplier, subtotal, total } = laps[laps.length - 1];
  const start = laps.slice(0, -1).reduce((sum, lap) => sum + lap.total, 0);
  const basket = createBasket(chips);
  const receipt = h("div", { class: "bf-finale-receipt" }, [
    receiptLine(null, gettext("Earlier laps"), formatNumber(start)),
  ]);

  let running = start;
  /** @type {(line: Element, gain: number, scanned?: Colour) => Tally["steps"][number]} */
  function step(line, gain, scanned) {
    running += gain;
    line.classList.add("unprinted");
    receipt.append(line);
    function show() {
      line.classList.remove("unprinted");
      if (scanned) basket.takeOut(scanned);
    }
    return { show, total: running };
  }

  /** @type {(colour: Colour, gain: number) => Tally["steps"][number]} */
  const scan = (colour, gain) =>
    step(receiptLine(chipIcon(colour), COLOUR_NAMES[colour], formatGain(gain)), gain, colour);

  const sets = pgettext("source of points", "sets");
  // Translators: a line of a till receipt, which multiplies the lap's points.
  const raceHome = pgettext("receipt", "race home");
  const steps = [
    ...LAP_COLOURS.map((colour) => scan(colour, points[colour])),
    step(receiptLine(setIcon(), sets, formatGain(points.sets)), points.sets),
    step(receiptLine(icon("flag"), raceHome, `×${formatNumber(multiplier)}`), total - subtotal),
    scan("white", whites?.[seat].bonus ?? 0),
  ];
  return { element: h("div", { class: "bf-finale" }, basket.element, receipt), start, steps };
}

/** @type {(picture: Element | null, label: string, value: string) => Element} */
const receiptLine = (picture, label, value) =>
  h("p", {}, picture, h("span", { class: "name" }, label), h("b", {}, value));
