/** The cards of the car that is moving, and the speed that they add up to. */

import { flipFaceUp } from "../../../lib/card.js";
import { colourOf } from "../../../lib/colours.js";
import { fill, h } from "../../../lib/dom.js";
import { gettext, pgettext } from "../../../lib/i18n.js";
import { delay } from "../../../lib/motion.js";
import { isolate, nameTag } from "../../../lib/names.js";
import { carIcon } from "../../../road/index.js";
import { playSound } from "../../../sound/sounds.js";
import { raceCard } from "../cards.js";
import { placesOf } from "../cockpit/hand.js";
import { cardList } from "../text/terms.js";

/** @import {GameEvent} from "../../../table/contract.js" */
/** @import {Design, Scene} from "../types.js" */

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
  /** @type {Record<string, Design> | undefined} only with the garage or the weather */
  let designs;
  /** The seat and speed that the events have left on show. */
  let animated = "";

  /** @type {(card: string, faceDown?: boolean) => HTMLElement} */
  const face = (card, faceDown) =>
    raceCard(card, { class: faceDown ? "face-down" : "" }, designs?.[card]);

  /** @param {Element} card */
  function addPile(card) {
    cards.append(h("span", {}, card));
    return card;
  }

  /** @type {(seat: number, name: string, played: string[], total: number | null) => void} */
  function introduce(seat, name, played, total) {
    element.hidden = false;
    const args = { name: isolate(name), cards: cardList(played), speed: total ?? 0 };
    element.ariaLabel =
      total === null
        ? gettext("{name} shows {cards}", args)
        : gettext("{name} shows {cards}: speed {speed}", args);
    fill(who, carIcon(colourOf(seat)), nameTag(name));
    speed.textContent =
      total === null ? "" : pgettext("narrow, beside the cards", "Speed {speed}", { speed: total });
  }

  /** @type {(piles: string[][], faceDown?: boolean) => void} */
  const spread = (piles, faceDown) =>
    fill(
      cards,
      piles.map((pile) =>
        h(
          "span",
          {},
          pile.map((card) => face(card, faceDown)),
        ),
      ),
    );

  /** Only the last card of a draw stays. It lies on its cause, unless that would hide an upgrade. @type {(turned: string[], cause?: Element) => Promise<void>} */
  async function draw(turned, cause) {
    const covers = cause && !cause.hasAttribute("data-family");
    /** @type {Element | undefined} */
    let previous;
    for (const card of turned) {
      const drawn = face(card, true);
      if (previous) previous.replaceWith(drawn);
      else if (covers) cause.after(drawn);
      else addPile(drawn);
      previous = drawn;
      playSound("card");
      await flipFaceUp(drawn);
      await delay(READING_MS);
    }
  }

  /** @type {(event: GameEvent, name: string) => Promise<void>} */
  async function turnOver({ seat, cards: laid, draws = [], unpaid = [] }, name) {
    introduce(seat, name, laid, null);
    spread(
      laid.map((/** @type {string} */ card) => [card]),
      true,
    );
    const faces = [...cards.querySelectorAll(".card")];
    playSound("card");
    // The cards stay in sight while the car drives, so they need no pause for reading.
    await Promise.all(faces.map(flipFaceUp));
    for (const place of placesOf(unpaid, laid)) faces[place].classList.add("dimmed");
    const causes = cards.querySelectorAll('[data-card="stress"]');
    for (const [index, turned] of draws.entries()) await draw(turned, causes[index]);
  }

  return {
    element,

    /** @type {(seat: number, name: string, played: string[], total: number) => void} */
    lay(seat, name, played, total) {
      introduce(seat, name, played, total);
      spread(pilesOf(played, false));
    },

    /** @param {Scene} scene */
    show({ view, players }) {
      const {
        played,
        speed: total,
        waiting: [seat],
        phase,
      } = view;
      designs = view.designs;
      element.hidden = total === null;
      if (total === null) return;
      introduce(seat, players[seat].name, played, phase === "speed" ? null : total);
      // With modules the view does not say what drew which card, so the events' piles are kept.
      if (!designs) spread(pilesOf(played, phase === "accelerated"));
      else if (animated !== `${view.round} ${seat} ${total}`)
        spread(played.map((/** @type {string} */ card) => [card]));
    },

    /** @type {(event: GameEvent, name: string, round: number) => Promise<void>} */
    async animate(event, name, round) {
      const { type } = event;
      if (type === "round") element.hidden = true;
      if (type === "reveal" || type === "stall") await turnOver(event, name);
      if (type === "accelerate")
        await draw(event.draw, event.spent === 0 ? undefined : addPile(face("turbo")));
      if (type === "direct") await draw([event.card]);
      if (!("speed" in event)) return;
      animated = `${round} ${event.seat} ${event.speed}`;
      if (!event.speeds?.length)
        speed.textContent = pgettext("narrow, beside the cards", "Speed {speed}", {
          speed: event.speed,
        });
    },
  };
}
