/** The draft: the market of upgrades, who has taken which, and the button that picks. */

import { flipFaceUp } from "../../../lib/card.js";
import { colourOf } from "../../../lib/colours.js";
import {
  controlButton,
  labelledImage,
  moveFocusByArrows,
  screenReaderText,
} from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { delay } from "../../../lib/motion.js";
import { isolate, nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { carIcon } from "../../../road/index.js";
import { playSound } from "../../../sound/sounds.js";
import { raceCard } from "../cards.js";
import { cardList, cardName, sentences } from "../text/terms.js";
import { upgradeLabel, upgradeText, upgradeTile } from "./explanation.js";

/** @import {GameEvent, TableHost} from "../../../table/contract.js" */
/** @import {Scene, View} from "../types.js" */
/** @typedef {{card: string, key: string, taker: number | null}} Offering */

const PICK_MS = 650;
const TIP = gettext("Upgrades are extra cards for your deck. Choose one to read it, then take it.");

/**
 * This round's cards. Those that are taken keep their places, so that none moves under a finger.
 * @type {(view: View) => Offering[]}
 */
function offeringsOf({ draft, cars, waiting, designs }) {
  /** @type {number[]} */
  const served = draft.order.slice(0, draft.order.indexOf(waiting[0]));
  const all = [
    ...served.map((taker) => ({ card: cars[taker].upgrades.at(-1), taker })),
    ...draft.market.map((/** @type {string} */ card) => ({ card, taker: null })),
  ];
  const rank = (/** @type {{card: string}} */ { card }) => `${designs[card].family} ${card}`;
  all.sort((one, other) => rank(one).localeCompare(rank(other)));
  return all.map((each, index) => ({ ...each, key: `upgrade-${index}` }));
}

/** @param {TableHost} host */
export function createDraft(host) {
  const market = h("div", {
    class: "dr-market",
    role: "group",
    "aria-label": gettext("Upgrades on offer"),
    onkeydown: moveFocusByArrows,
  });
  const detail = h("div", { class: "dr-draft-detail", "aria-hidden": true });
  const footer = h("div", { class: "dr-draft-footer" });
  const element = h("div", { class: "dr-draft" }, market, detail, footer);
  /** @type {Scene} */
  let scene;
  /** @type {Offering[]} */
  let offerings = [];
  /** @type {string | undefined} the key of the card that is being looked at, also before one's turn */
  let selected;

  const decision = () => JSON.stringify(["draft", scene.seat, scene.view.draft.round]);

  /** @param {string | undefined} key */
  function select(key) {
    selected = key;
    host.saveSelection(decision(), key);
    playSound("card");
    draw();
  }

  /** @param {Offering} offering */
  function slot({ card, key, taker }) {
    const { view, players } = scene;
    const design = view.designs[card];
    const takenBy =
      taker !== null && gettext("Taken by {name}.", { name: isolate(players[taker].name) });
    const attributes = {
      class: "dr-offering",
      "data-key": key,
      "data-taken": taker !== null,
      "aria-pressed": key === selected,
      onclick: () => select(key),
    };
    return h("button", attributes, [
      raceCard(card, {}, design),
      screenReaderText(sentences(upgradeLabel(card, design), takenBy)),
      h("span", { class: "dr-offering-text", "aria-hidden": true }, upgradeText(card, design)),
      taker !== null &&
        h(
          "span",
          { class: "dr-taker", "aria-hidden": true },
          carIcon(colourOf(taker)),
          nameTag(players[taker].name),
        ),
    ]);
  }

  /** @type {(chosen: Offering | undefined, open: boolean) => HTMLElement} */
  function pickButton(chosen, open) {
    const action =
      open &&
      chosen?.taker === null &&
      scene.prompt?.actions.find(({ card }) => card === chosen.card);
    const { round, rounds } = scene.view.draft;
    return controlButton(
      "commit",
      [
        pickTitle(scene, chosen),
        h("small", {}, gettext("Pick {round} of {rounds}", { round, rounds })),
      ],
      action && (() => host.act(action)),
      { class: "button primary dr-commit", "data-autofocus": Boolean(action) },
    );
  }

  function draw() {
    const { view, players, prompt, pending } = scene;
    const chosen = offerings.find(({ key }) => key === selected);
    const open = Boolean(prompt && !pending);
    market.style.setProperty("--count", `${offerings.length}`);
    redraw(market, [offerings, selected, players], () => offerings.map(slot));
    redraw(detail, chosen?.card, () =>
      chosen
        ? upgradeTile(chosen.card, view.designs[chosen.card])
        : h("p", {}, gettext("Choose an upgrade to see what it does.")),
    );
    const own = view.cars[view.seat]?.upgrades;
    footer.hidden = !own || host.mode !== "play";
    redraw(
      footer,
      [own, chosen, open, pending, view.draft],
      () => own && [ownGarage(view), pickButton(chosen, open)],
    );
    if (open) host.tip("draft", market, TIP);
  }

  return {
    element,

    /** @param {Scene} next */
    show(next) {
      const sameRound = scene?.view.draft.round === next.view.draft.round;
      scene = next;
      offerings = offeringsOf(next.view);
      if (!sameRound) selected = host.loadSelection(decision());
      const chosen = offerings.find(({ key }) => key === selected);
      // If a rival has taken it, its twin will do.
      if (chosen && chosen.taker !== null && next.prompt) selected = available(chosen.card)?.key;
      draw();
    },

    /** @param {string} card */
    preselect: (card) => select(available(card)?.key),

    /** @type {(event: GameEvent, next: Scene) => Promise<unknown>} */
    async animate(event, next) {
      if (!element.isConnected) return;
      playSound("card");
      if (event.type === "market") {
        this.show({ ...next, prompt: null });
        const cards = [...market.querySelectorAll(".card")];
        for (const card of cards) card.classList.add("face-down");
        return Promise.all(cards.map(flipFaceUp));
      }
      const taken = available(event.card);
      offerings = offerings.map((each) => (each === taken ? { ...each, taker: event.seat } : each));
      scene = { ...scene, prompt: null, pending: null };
      draw();
      return delay(PICK_MS);
    },
  };

  /** @param {string} card */
  function available(card) {
    return offerings.find((each) => each.card === card && each.taker === null);
  }
}

/** @type {(scene: Scene, chosen: Offering | undefined) => string} */
function pickTitle({ prompt, pending }, chosen) {
  if (pending) return gettext("Sending…");
  if (!prompt) return gettext("Waiting");
  if (!chosen) return gettext("Choose an upgrade");
  return chosen.taker === null
    ? gettext("Take {upgrade}", { upgrade: cardName(chosen.card) })
    : gettext("Already taken");
}

/** The driver's upgrades, and a gap for each pick to come. @param {View} view */
function ownGarage({ cars, seat, designs, draft, waiting }) {
  /** @type {string[]} */
  const cards = cars[seat].upgrades;
  const hasPicked = draft.order.indexOf(seat) < draft.order.indexOf(waiting[0]);
  const gaps = draft.rounds - draft.round + Number(!hasPicked);
  const label = cards.length
    ? gettext("Your upgrades: {cards}", { cards: cardList(cards) })
    : gettext("You have no upgrades yet");
  return labelledImage("dr-own-garage", label, [
    ...cards.map((card) => raceCard(card, {}, designs[card])),
    ...Array.from({ length: gaps }, () => h("i")),
  ]);
}
