/** All that is public about every driver. */

import { colourOf } from "../../../lib/colours.js";
import { h } from "../../../lib/dom.js";
import { formatOrdinal, gettext, pgettext } from "../../../lib/i18n.js";
import { nameTag } from "../../../lib/names.js";
import { carIcon } from "../../../road/index.js";
import { upgradeTiles } from "../garage/explanation.js";
import { whereabouts } from "../standings.js";
import { cardList, labels } from "../text/terms.js";

/** @import {Scene, View} from "../types.js" */

const COUNTS = {
  deck: gettext("Deck"),
  discard: pgettext("pile", "Discard"),
  spent: gettext("Spent Turbo"),
  engine: gettext("Engine"),
  stress: gettext("Stress"),
};

/** @type {import("../../../table/live-dialog.js").LiveDialog<View>} */
export const driversDialog = {
  title: gettext("Drivers"),
  facts: ({ view, players }) => [view.cars, view.standings, players],
  draw: (scene) =>
    h(
      "ol",
      { class: "dr-driver-cards" },
      scene.view.standings.map((seat, index) => driver(scene, seat, index + 1)),
    ),
};

/** @type {(scene: Scene, seat: number, place: number) => HTMLElement} */
function driver({ view, players }, seat, place) {
  const { upgrades = [], refreshed = [] } = view.cars[seat];
  const counts = Object.entries(COUNTS)
    .filter(([field]) => field !== "engine" || view.options.rules === "engine")
    .map(([field, title]) =>
      h("div", {}, h("dt", {}, title), h("dd", { class: "numeral" }, view.cars[seat][field])),
    );
  return h("li", {}, [
    h(
      "h3",
      { class: "dr-who" },
      h("span", {}, formatOrdinal(place)),
      carIcon(colourOf(seat)),
      nameTag(players[seat].name),
    ),
    h("p", { class: "muted" }, labels(...whereabouts(view, seat))),
    h("dl", {}, counts),
    refreshed.length > 0 &&
      h("p", {}, gettext("On top of the deck: {cards}.", { cards: cardList(refreshed) })),
    upgrades.length > 0 && h("div", { class: "dr-upgrade-tiles" }, upgradeTiles(upgrades, view)),
  ]);
}
