/** The drivers in race order, and the place where their cards turn over. */

import { colourOf } from "../../../lib/colours.js";
import { h } from "../../../lib/dom.js";
import { formatOrdinal, gettext } from "../../../lib/i18n.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { carIcon } from "../../../road/index.js";
import { carFacts, driverStatus, fittedUpgrades } from "./facts.js";
import { pitBoard } from "./pit-board.js";

/** @import {Scene} from "../types.js" */

/** @param {() => void} openDrivers */
export function createPanel(openDrivers) {
  const heading = h("p", { class: "eyebrow" });
  const drivers = h("ol", { class: "dr-drivers", "aria-label": gettext("Drivers, leader first") });
  const details = h("button", {
    class: "dr-details",
    "aria-haspopup": "dialog",
    "aria-label": gettext("More about the drivers"),
    title: gettext("More about the drivers"),
    onclick: openDrivers,
  });
  const field = h("div", { class: "dr-field" }, drivers, details);
  const pit = h("p", { class: "dr-pit" });
  const dock = h("div", { class: "dr-dock" }, pit);

  /** @param {Scene} scene */
  function show(scene) {
    const { round, cars, waiting, phase, standings } = scene.view;
    heading.textContent =
      phase === "draft" ? gettext("Garage") : gettext("Round {round}", { round });
    redraw(pit, [cars, phase, standings, scene.seat], () => pitBoard(scene.view));
    const { players, seat, followed } = scene;
    redraw(drivers, [round, cars, waiting, phase, standings, players, seat, followed], () =>
      standings.map((seat, index) => driver(scene, seat, index + 1)),
    );
  }

  return { element: h("div", { class: "dr-panel" }, heading, field, dock), dock, show };
}

/** @type {(scene: Scene, seat: number, place: number) => HTMLElement} */
function driver({ view, players, seat: viewer, followed }, seat, place) {
  return h("li", { class: seat === (viewer ?? followed) ? "own" : null }, [
    h("b", { class: "dr-place numeral" }, formatOrdinal(place)),
    carIcon(colourOf(seat)),
    h(
      "span",
      { class: "dr-who" },
      seat === viewer ? h("span", { class: "name" }, gettext("You")) : nameTag(players[seat].name),
    ),
    !view.draft && carFacts(view, seat),
    fittedUpgrades(view, seat),
    driverStatus(view, seat),
  ]);
}
