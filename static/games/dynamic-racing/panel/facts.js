/** What everybody can see of a car, as signs and figures. */

import { labelledImage } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext, ngettext, pgettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { sign } from "../art.js";
import { raceCard } from "../cards.js";
import { cardList, gearName } from "../text/terms.js";

/** @import {View} from "../types.js" */

/** @type {(name: Parameters<typeof sign>[0], label: string, figure: number | null) => HTMLElement} */
const fact = (name, label, figure) => labelledImage(`dr-fact-${name}`, label, [sign(name), figure]);

/** @type {(view: View, seat: number) => HTMLElement} */
export function carFacts({ cars, options, adrenaline, phase }, seat) {
  const { lap, gear, engine, finish_round: home } = cars[seat];
  const facts = [
    h("span", { class: "dr-lap" }, gettext("Lap {lap}", { lap })),
    labelledImage("dr-gear", gearName(gear), [
      h("span", {}, gettext("Gear {gear}", { gear })),
      h("span", {}, sign("gear"), gear),
    ]),
    options.rules === "engine" &&
      fact("turbo", gettext("{count} Turbo in the engine", { count: engine }), engine),
    phase !== "over" &&
      adrenaline.includes(seat) &&
      fact("adrenaline", gettext("Has adrenaline"), null),
  ];
  return h(
    "span",
    { class: "dr-facts" },
    home ? h("span", { class: "dr-lap" }, gettext("Finished")) : facts,
  );
}

/** The piles, for a television, where nobody can open a dialog. @type {(view: View, seat: number) => HTMLElement} */
export function pileFacts({ cars }, seat) {
  const { deck, spent, stress } = cars[seat];
  return h("span", { class: "dr-facts" }, [
    fact("deck", ngettext("{count} card in the deck", "{count} cards in the deck", deck), deck),
    fact("stress", gettext("{count} Stress", { count: stress }), stress),
    h("span", {}, gettext("{count} Turbo spent", { count: spent })),
  ]);
}

/** @type {(view: View, seat: number) => HTMLElement | false} */
export function driverStatus({ cars, phase, waiting }, seat) {
  if (cars[seat].finish_round) return labelledImage("dr-status", gettext("Finished"), icon("flag"));
  const awaited = waiting.includes(seat);
  if (phase === "draft")
    return awaited && labelledImage("dr-status driving", gettext("Still choosing"), icon("clock"));
  if (phase !== "plan")
    return (
      awaited &&
      labelledImage("dr-status driving", pgettext("of a player", "Driving"), sign("wheel"))
    );
  if (awaited) return labelledImage("dr-status", gettext("Still choosing"), icon("clock"));
  return labelledImage("dr-status chosen", gettext("Has chosen"), icon("check"));
}

/** @type {(view: View, seat: number) => HTMLElement | false} */
export function fittedUpgrades({ cars, designs }, seat) {
  /** @type {string[]} */
  const upgrades = cars[seat].upgrades ?? [];
  const cards = upgrades.map((card) => raceCard(card, {}, designs[card]));
  return (
    cards.length > 0 &&
    labelledImage("dr-fitted", gettext("Upgrades: {cards}", { cards: cardList(upgrades) }), cards)
  );
}
