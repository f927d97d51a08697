/** The drivers in race order, and the place where their cards turn over. */

import { labelledImage } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { formatOrdinal, gettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { carIcon } from "../../../road/index.js";
import { LIVERIES, sign } from "../art.js";
import { pitBoard } from "./pit-board.js";

/** @import {Scene, View} from "../types.js" */

export function createPanel() {
  const heading = h("p", { class: "eyebrow" });
  const drivers = h("ol", { class: "dr-drivers", "aria-label": gettext("Drivers, leader first") });
  const pit = h("p", { class: "dr-pit" });
  const dock = h("div", { class: "dr-dock" }, pit);

  /** @param {Scene} scene */
  function show(scene) {
    const { round, cars, waiting, phase, standings } = scene.view;
    heading.textContent = gettext("Round {round}", { round });
    redraw(pit, [cars, phase, standings, scene.seat], () => pitBoard(scene.view));
    redraw(drivers, [round, cars, waiting, phase, standings, scene.players, scene.seat], () =>
      standings.map((seat, index) => driver(scene, seat, index + 1)),
    );
  }

  return { element: h("div", { class: "dr-panel" }, heading, drivers, dock), dock, show };
}

/** @type {(scene: Scene, seat: number, place: number) => HTMLElement} */
function driver({ view, players, seat: viewer }, seat, place) {
  const { lap, gear, engine, finish_round: home } = view.cars[seat];
  const racing = !home && view.phase !== "over";
  const facts = [
    h("span", { class: "dr-lap" }, gettext("Lap {lap}", { lap })),
    h("span", { class: "dr-gear" }, gettext("Gear {gear}", { gear })),
    view.options.rules === "engine" &&
      labelledImage("dr-engine", gettext("{count} Turbo in the engine", { count: engine }), [
        sign("turbo"),
        engine,
      ]),
    racing &&
      view.adrenaline.includes(seat) &&
      labelledImage("dr-boost", gettext("Has adrenaline"), sign("adrenaline")),
  ];
  return h("li", { class: seat === viewer ? "own" : null }, [
    h("b", { class: "dr-place numeral" }, formatOrdinal(place)),
    carIcon(LIVERIES[seat]),
    h(
      "span",
      { class: "dr-who" },
      seat === viewer ? h("span", { class: "name" }, gettext("You")) : nameTag(players[seat].name),
    ),
    h("span", { class: "dr-facts" }, home ? gettext("Finished") : facts),
    status(view, seat),
  ]);
}

/** @type {(view: View, seat: number) => HTMLElement | false} */
function status({ cars, phase, waiting }, seat) {
  if (cars[seat].finish_round) return labelledImage("dr-status", gettext("Finished"), icon("flag"));
  const awaited = waiting.includes(seat);
  if (phase !== "plan")
    return awaited && labelledImage("dr-status driving", gettext("Driving"), sign("wheel"));
  if (awaited) return labelledImage("dr-status", gettext("Still choosing"), icon("clock"));
  return labelledImage("dr-status chosen", gettext("Has chosen"), icon("check"));
}
