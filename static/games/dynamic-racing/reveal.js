/** The cards of the car that is moving, and the speed that they add up to. */

import { turnOver } from "../../lib/card.js";
import { fill, h } from "../../lib/dom.js";
import { beat } from "../../lib/motion.js";
import { isolate, nameTag } from "../../lib/names.js";
import { carIcon } from "../../road/index.js";
import { LIVERIES, raceCard } from "./art.js";
import { words } from "./words.js";

/** @import {GameEvent} from "../../table/contract.js" */
/** @import {Scene} from "./types.js" */

const READING_MS = 220;

export function createReveal() {
  const who = h("span", { class: "dr-who" });
  const cards = h("span", { class: "dr-played" });
  const speed = h("b", { class: "numeral" });
  const element = h("div", { class: "dr-reveal", role: "img", hidden: true }, who, speed, cards);

  /** @type {(seat: number, name: string, played: string[], total: number | null) => void} */
  function lay(seat, name, played, total) {
    element.hidden = false;
    element.ariaLabel = words.panel.played(isolate(name), played, total);
    fill(who, carIcon(LIVERIES[seat]), nameTag(name));
    fill(
      cards,
      played.map((card) => raceCard(card, { class: total === null ? "face-down" : "" })),
    );
    speed.textContent = total === null ? "" : words.speed(total);
  }

  /** Only the last card of a draw stays. @param {string[]} turned */
  async function draw(turned) {
    let previous = null;
    for (const card of turned) {
      previous?.remove();
      previous = cards.appendChild(raceCard(card, { class: "face-down drawn" }));
      await turnOver(previous);
      await beat(READING_MS);
    }
  }

  return {
    element,
    lay,

    /** @param {Scene} scene */
    show({ view: { played, speed: total, waiting }, players }) {
      element.hidden = total === null;
      if (total !== null) lay(waiting[0], players[waiting[0]].name, played, total);
    },

    /** @type {(event: GameEvent, name: string) => Promise<void>} */
    async animate(event, name) {
      if (event.type === "round") element.hidden = true;
      if (event.type === "reveal" || event.type === "stall") {
        lay(event.seat, name, event.cards, null);
        await Promise.all([...cards.children].map(turnOver));
        await beat(READING_MS);
      }
      if (event.type === "reveal") for (const turned of event.draws) await draw(turned);
      if (event.type === "accelerate") await draw(event.draw);
      if ("speed" in event) speed.textContent = words.speed(event.speed);
    },
  };
}
