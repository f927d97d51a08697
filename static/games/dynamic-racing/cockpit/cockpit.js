/** The driver's controls: lever, hand, instruments, and the button that commits. */

import { flipFaceUp } from "../../../lib/card.js";
import { controlButton, moveFocusByArrows, screenReaderText } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext, joinWithCommas, ngettext, pgettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { redraw, setText } from "../../../lib/redraw.js";
import { playSound } from "../../../sound/sounds.js";
import { raceCard } from "../cards.js";
import { upgradeLabel } from "../garage/explanation.js";
import { cardName, cardSum, gearName, nextCornerText } from "../text/terms.js";
import { createDash } from "./dash.js";
import { createExtras } from "./extras.js";
import { placesOf, ROOM, stacksOf } from "./hand.js";
import { createLever } from "./lever.js";
import { Plan } from "./plan.js";

/** @import {Decision, Design, Offer, Scene} from "../types.js" */

/**
 * @typedef {object} Handlers
 * @property {(gear: number) => void} shift
 * @property {(stack: number[]) => void} pick
 * @property {(key: string) => void} toggle
 * @property {() => void} toggleAutoEnd
 * @property {() => void} commit
 * @property {() => void} openPiles
 */
/** @typedef {{card: string, design?: Design, stack: number[], picked: number, refused: boolean, locked: boolean}} Slot */

export const AUTO_END_HELP = gettext(
  "Your turn ends by itself, with full cooling and no discards, unless there is more to decide, such as a slipstream, adrenaline or a spin.",
);

/** @param {Handlers} on */
export function createCockpit(on) {
  const lever = createLever(on.shift);
  const extras = createExtras(on.toggle);
  const hand = h("div", {
    class: "dr-hand",
    role: "group",
    "aria-label": gettext("Your hand"),
    onkeydown: moveFocusByArrows,
  });
  const dash = createDash(on.openPiles);
  const outlook = h("p", { class: "dr-outlook", "aria-live": "polite" });
  const autoEnd = h(
    "button",
    {
      class: "button dr-auto-end",
      "data-key": "auto-end",
      title: AUTO_END_HELP,
      onclick: on.toggleAutoEnd,
    },
    icon("next"),
    // Translators: a very short label: the turn ends by itself.
    h("small", {}, gettext("Auto end")),
  );
  const go = h("div", { class: "dr-go" });
  const element = h("div", { class: "dr-cockpit" }, [
    lever.element,
    extras.element,
    hand,
    h("div", { class: "dr-outlook-row" }, outlook, autoEnd),
    go,
    dash.element,
  ]);

  /** @type {(scene: Scene, decision: Decision | null, offer: Offer | undefined, open: boolean) => void} */
  function show(scene, decision, offer, open) {
    const { view } = scene;
    const { me } = view;
    const plan = decision instanceof Plan ? decision : null;
    const offered = decision?.extras ?? [];
    lever.element.hidden = offered.length > 0;
    lever.show({
      gear: (plan ?? me.plan ?? view.cars[view.seat]).gear,
      gears: plan && open ? plan.gears : [],
      costs: view.phase === "plan" ? me.shift_costs : null,
      cooling: view.cooling,
    });
    extras.show(offered, open);

    const mode = (open && decision?.handMode) || null;
    const picks = decision?.picks ?? placesOf(me.plan?.cards ?? [], me.hand);
    const slots = stacksOf(me.hand).map((stack) => ({
      card: me.hand[stack[0]],
      design: view.designs?.[me.hand[stack[0]]],
      stack,
      picked: stack.filter((place) => picks.includes(place)).length,
      refused: mode !== null && Boolean(decision?.refusal(stack[0])),
      locked: mode === "discard" && view.locked.includes(me.hand[stack[0]]),
    }));
    hand.style.setProperty("--cards", `${Math.max(slots.length, ROOM)}`);
    hand.dataset.mode = mode ?? "";
    redraw(hand, [slots, mode], () => slots.map((slot) => handCard(slot, mode, on)));

    autoEnd.hidden = view.phase !== "plan" || Boolean(scene.slow);
    autoEnd.ariaDisabled = String(!open);
    autoEnd.ariaPressed = String(me.plan ? me.auto_end : Boolean(plan?.autoEnd));
    dash.show(view, offer?.turboLeft);
    setText(outlook, offer?.outlook ?? nextCornerText(me.next_corner));
    outlook.ariaLive = open ? "polite" : "off";
    element.dataset.risk = offer?.forecast.spin ? "spin" : "";
    const [title, detail] = open && offer ? [offer.title, offer.detail] : idleWords(scene, offer);
    const ready = open && Boolean(offer?.action);
    redraw(go, [title, detail, ready], () =>
      controlButton("commit", [title, detail && h("small", {}, detail)], ready && on.commit, {
        class: "button primary dr-commit",
        "data-autofocus": ready,
      }),
    );
  }

  /** Show the cockpit after a draw, and turn the new cards up. @type {(next: Scene, fresh: string[]) => Promise<unknown>} */
  function deal(next, fresh) {
    show({ ...next, pending: null }, null, undefined, false);
    const stacks = stacksOf(next.view.me.hand);
    const places = placesOf(fresh, next.view.me.hand);
    const dealt = [...hand.children].filter((_, at) => places.includes(stacks[at][0]));
    for (const each of dealt) each.classList.add("face-down");
    if (dealt.length) playSound("card");
    return Promise.all(dealt.map(flipFaceUp));
  }

  return { element, show, deal, close: extras.close };
}

/** @type {(slot: Slot, mode: string | null, on: Handlers) => HTMLElement} */
function handCard({ card, design, stack, picked, refused, locked }, mode, on) {
  const name = handCardLabel(
    design ? upgradeLabel(card, design) : plainCardLabel(card),
    stack.length,
    picked,
    locked,
  );
  const control = {
    "data-key": `card-${stack[0]}`,
    "data-autofocus": mode === "lay" && stack[0] === 0,
    "aria-pressed": picked > 0,
    "aria-disabled": refused,
    onclick: () => on.pick(stack),
  };
  const still = { role: "img", "aria-label": name, class: picked ? "sealed" : "" };
  const element = raceCard(card, mode ? control : still, design);
  const badges = [
    mode !== null && screenReaderText(name),
    stack.length > 1 &&
      h("span", { class: "dr-count numeral", "aria-hidden": true }, `×${stack.length - picked}`),
    locked && h("span", { class: "dr-stamp" }, icon("lock")),
    mode !== null &&
      picked > 0 &&
      h("span", { class: "dr-stamp picked" }, icon(mode === "lay" ? "check" : "close")),
  ];
  element.append(...badges.filter((badge) => badge !== false));
  return element;
}

/** @type {(scene: Scene, offer: Offer | undefined) => string[]} */
function idleWords({ view: { me, phase }, pending }, offer) {
  if (pending) return [offer?.title ?? "", gettext("Sending…")];
  if (me.plan)
    return [
      offer?.title ??
        gettext("{label}: {value}", {
          label: gearName(me.plan.gear),
          value: cardSum(me.plan.cards),
        }),
      gettext("Sealed until all have chosen"),
    ];
  return phase === "plan" ? [gettext("Waiting")] : [gettext("Waiting"), laidLabel(me.laid)];
}

/** @param {string} card */
const plainCardLabel = (card) =>
  Number.isNaN(Number(card)) ? cardName(card) : gettext("Speed {speed}", { speed: card });

/** @type {(name: string, count: number, picked: number, locked: boolean) => string} */
function handCardLabel(name, count, picked, locked) {
  const parts = [name];
  if (count > 1)
    parts.push(
      ngettext("{count} card, {picked} picked", "{count} cards, {picked} picked", count, {
        picked,
      }),
    );
  if (locked) parts.push(pgettext("card", "locked"));
  return joinWithCommas(parts);
}

/** @param {string[]} laid */
const laidLabel = (laid) =>
  laid.length
    ? ngettext("Your card: {cards}", "Your cards: {cards}", laid.length, { cards: cardSum(laid) })
    : gettext("The others are driving");
