/** The drivers in race order, and the place where their cards turn over. */

import { labelledImage } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { nameTag } from "../../lib/names.js";
import { redraw } from "../../lib/redraw.js";
import { ordinal } from "../../lib/words.js";
import { carIcon } from "../../road/index.js";
import { LIVERIES, sign } from "./art.js";
import { pitBoard } from "./pit-board.js";
import { words } from "./words.js";

/** @import {Scene, View} from "./types.js" */

const say = words.panel;

export function createPanel() {
  const heading = h("p", { class: "eyebrow" });
  const drivers = h("ol", { class: "dr-drivers", "aria-label": say.drivers });
  const pit = h("p", { class: "dr-pit" });
  const dock = h("div", { class: "dr-dock" }, pit);

  /** @param {Scene} scene */
  function show(scene) {
    const { round, cars, waiting, phase, standings } = scene.view;
    heading.textContent = say.round(round);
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
    h("span", { class: "dr-lap" }, say.lap(lap)),
    h("span", { class: "dr-gear" }, say.gear(gear)),
    view.options.rules === "engine" &&
      labelledImage("dr-engine", say.engine(engine), [sign("turbo"), engine]),
    racing &&
      view.adrenaline.includes(seat) &&
      labelledImage("dr-boost", say.adrenaline, sign("adrenaline")),
  ];
  return h("li", { class: seat === viewer ? "own" : null }, [
    h("b", { class: "dr-place numeral" }, ordinal(place)),
    carIcon(LIVERIES[seat]),
    h("span", { class: "dr-who" }, nameTag(seat === viewer ? words.you : players[seat].name)),
    h("span", { class: "dr-facts" }, home ? say.finished : facts),
    status(view, seat),
  ]);
}

/** @type {(view: View, seat: number) => HTMLElement | false} */
function status({ cars, phase, waiting }, seat) {
  if (cars[seat].finish_round) return labelledImage("dr-status", say.finished, icon("flag"));
  const awaited = waiting.includes(seat);
  if (phase !== "plan")
    return awaited && labelledImage("dr-status driving", say.driving, sign("wheel"));
  if (awaited) return labelledImage("dr-status", say.choosing, icon("clock"));
  return labelledImage("dr-status chosen", say.chosen, icon("check"));
}
