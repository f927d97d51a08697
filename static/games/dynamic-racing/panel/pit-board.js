/** How the race stands for one car: the driver's own, or else the first that is still out. */

import { colourOf } from "../../../lib/colours.js";
import { h } from "../../../lib/dom.js";
import { gettext, pgettext, withElements } from "../../../lib/i18n.js";
import { carIcon } from "../../../road/index.js";

/** @param {import("../types.js").View} view */
export function pitBoard({ cars, standings, seat: viewer, laps, finish, phase }) {
  const out = standings.filter((seat) => !cars[seat].finish_round);
  if (phase === "over" || phase === "draft" || !out.length) return null;
  const seat = out.includes(viewer) ? viewer : out[0];
  const { lap, position } = cars[seat];
  const rival = out.find((each) => each !== seat) ?? seat;
  const lead = position - cars[rival].position;
  const gap = lead > 0 ? gettext("{spaces} ahead") : gettext("{spaces} behind");
  const toGo = Math.max(finish - position, 0);
  return [
    carIcon(colourOf(seat)),
    // Translators: {lap} is "Lap 2". Keep the placeholder first here and below: it is set in a column.
    reading(
      withElements(gettext("{lap} of {laps}"), {
        lap: figure(gettext("Lap {lap}", { lap })),
        laps,
      }),
    ),
    reading(withElements(gettext("{spaces} to go"), { spaces: figure(toGo) })),
    reading(
      lead
        ? withElements(gap, { spaces: figure(Math.abs(lead)) })
        : [figure(pgettext("with a rival", "Level"))],
    ),
  ];
}

/** @param {string | number} text */
const figure = (text) => h("b", { class: "numeral" }, text);

/** A figure in bold, and the words around it in small type. @param {(string | Node)[]} parts */
function reading(parts) {
  const at = parts.findIndex((part) => part instanceof Node);
  const small = (/** @type {(string | Node)[]} */ words) =>
    words.length > 0 && h("small", {}, words);
  return h("span", {}, small(parts.slice(0, at)), parts[at], small(parts.slice(at + 1)), " ");
}
