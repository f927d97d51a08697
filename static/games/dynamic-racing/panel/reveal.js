/** The cards of the car that is moving, and the speed that they add up to. */

import { flipFaceUp } from "../../../lib/card.js";
import { fill, h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { delay } from "../../../lib/motion.js";
import { isolate, nameTag } from "../../../lib/names.js";
import { carIcon } from "../../../road/index.js";
import { playSound } from "../../../sound/sounds.js";
import { liveryOf, raceCard } from "../art.js";
import { cardList } from "../text/terms.js";

/** @import {GameEvent} from "../../../table/contract.js" */
/** @import {Scene} from "../types.js" */

const READING_MS = 220;

/**
 * A drawn card lies on what drew it: a Stress, or the Turbo spent on accelerating.
 * @type {(played: string[], accelerated: boolean) => string[][]}
 */
function pilesOf(played, accelerated) {
  const rest = [...played];
  const extra = accelerated ? [["turbo", ...rest.splice(-1)]] : [];
  const drawn = rest.includes("stress") ? rest.splice(rest.lastIndexOf("stress") + 1) : [];
  const laid = rest.map((card) => (card === "stress" ? [card, ...drawn.splice(0, 1)] : [card]));
  return [...laid, ...extra];
}

export function createReveal() {
  const who = h("span", { class: "dr-who" });
  const cards = h("span", { class: "dr-played" });
  const speed = h("b", { class: "numeral" });
  const element = h("div", { class: "dr-reveal", role: "img", hidden: true }, who, speed, cards);

  /** @type {(seat: number, name: string, played: string[], total: number | null, accelerated?: boolean) => void} */
  function lay(seat, name, played, total, accelerated = false) {
    element.hidden = false;
    const args = { name: isolate(name), cards: cardList(played), speed: total ?? 0 };
    element.ariaLabel =
      total === null
        ? gettext("{name} shows {cards}", args)
        : gettext("{name} shows {cards}: speed {speed}", args);
    fill(who, carIcon(liveryOf(seat)), nameTag(name));
    const look = { class: total === null ? "face-down" : "" };
    const piles = total === null ? played.map((card) => [card]) : pilesOf(played, accelerated);
    fill(
      cards,
      piles.map((pile) =>
        h(
          "span",
          {},
          pile.map((card) => raceCard(card, look)),
        ),
      ),
    );
    speed.textContent = total === null ? "" : gettext("Speed {speed}", { speed: total });
  }

  /** Only the last card of a draw stays. @type {(turned: string[], cause: Element) => Promise<void>} */
  async function draw(turned, cause) {
    for (const card of turned) {
      const drawn = raceCard(card, { class: "face-down" });
      cause.nextElementSibling?.remove();
      cause.after(drawn);
      playSound("card");
      await flipFaceUp(drawn);
      await delay(READING_MS);
    }
  }

  return {
    element,
    lay,

    /** @param {Scene} scene */
    show({ view: { played, speed: total, waiting, phase }, players }) {
      element.hidden = total === null;
      if (total === null) return;
      lay(waiting[0], players[waiting[0]].name, played, total, phase === "accelerated");
    },

    /** @type {(event: GameEvent, name: string) => Promise<void>} */
    async animate(event, name) {
      if (event.type === "round") element.hidden = true;
      if (event.type === "reveal" || event.type === "stall") {
        lay(event.seat, name, event.cards, null);
        playSound("card");
        // The cards stay in sight while the car drives, so they need no pause for reading.
        await Promise.all([...cards.querySelectorAll(".card")].map(flipFaceUp));
      }
      if (event.type === "reveal") {
        const causes = cards.querySelectorAll('[data-card="stress"]');
        for (const [index, turned] of event.draws.entries()) await draw(turned, causes[index]);
      }
      if (event.type === "accelerate") {
        const turbo = raceCard("turbo");
        cards.append(h("span", {}, turbo));
        await draw(event.draw, turbo);
      }
      if ("speed" in event) speed.textContent = gettext("Speed {speed}", { speed: event.speed });
    },
  };
}
