/** How the race stands for one car: the driver's own, or else the first that is still out. */

import { h } from "../../lib/dom.js";
import { carIcon } from "../../road/index.js";
import { LIVERIES } from "./art.js";
import { words } from "./words.js";

const say = words.pitBoard;

/** @param {import("./types.js").View} view */
export function pitBoard({ cars, standings, seat: viewer, laps, finish, phase }) {
  const out = standings.filter((seat) => !cars[seat].finish_round);
  if (phase === "over" || !out.length) return null;
  const seat = out.includes(viewer) ? viewer : out[0];
  const { lap, position } = cars[seat];
  const rival = out.find((each) => each !== seat) ?? seat;
  const readings = [
    say.lap(lap, laps),
    say.toGo(finish - position),
    say.gap(position - cars[rival].position),
  ];
  return [
    carIcon(LIVERIES[seat]),
    ...readings.map(([figure, name]) =>
      h("span", {}, h("b", { class: "numeral" }, figure), " ", h("small", {}, name), " "),
    ),
  ];
}
