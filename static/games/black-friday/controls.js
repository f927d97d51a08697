/** The hand, the choices of the moment, and the button that commits to one. */

import { controlButton, moveFocusByArrows, screenReaderText } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { movementCard } from "./cards.js";
import { chipIcon } from "./chips.js";
import { words } from "./words.js";

/** @import { Action, Colour, Scene } from "./types.js" */
/** @typedef {import("./decision.js").Decision} Decision */
/**
 * @typedef {{select: (action: Action) => void, commit: (action: Action) => void,
 *   explain: () => void}} Handlers
 */
/** @typedef {NonNullable<ReturnType<typeof offerIn>>} Offer */

const say = words.controls;

/**
 * All that the controls show; null for somebody who is only watching.
 * @param {Scene} scene
 * @param {Decision | null} decision
 */
export function offerIn({ view, seat, pending }, decision) {
  if (seat === null || view.phase === "over") return null;
  return {
    decision,
    pending,
    sealed: view.me?.sealed,
    allIn: view.waiting.length === 0,
    hand: view.seats[seat].hand,
    idle: idleWords(view, seat),
    guide: view.guide,
    stacks: decision?.kind === "move" ? view.stacks : [],
  };
}

/** @type {(view: Scene["view"], seat: number) => string[]} */
function idleWords({ seats, waiting, queue }, seat) {
  if (seats[seat].home_turn) return [say.atHome];
  if (waiting.includes(seat)) return [say.undecided];
  return queue.includes(seat) ? [say.queued, say.whyQueued] : [say.waiting];
}

/**
 * @param {Offer | null} offer
 * @param {Handlers} handlers
 */
export function drawControls(offer, handlers) {
  const scoring = controlButton("scoring", [icon("chart"), words.scores.title], handlers.explain, {
    class: "button bf-scoring-button",
    "aria-haspopup": "dialog",
  });
  if (!offer) return h("div", { class: "bf-controls" }, scoring);
  return h(
    "div",
    { class: "bf-controls" },
    h(
      "div",
      { class: "bf-choices", onkeydown: moveFocusByArrows },
      drawHand(offer, handlers),
      options(offer, handlers),
    ),
    h("div", { class: "bf-buttons" }, commitButton(offer, handlers), scoring),
  );
}

/**
 * @param {Offer} offer
 * @param {Handlers} handlers
 */
function drawHand({ decision, pending, sealed, hand, guide: { boosts } }, handlers) {
  const cards = hand.map((card) => {
    const furthest = boosts[card - 1];
    const label = furthest ? say.boostCard(card, furthest) : say.card(card);
    const action = decision?.actions.find((each) => each.card === card);
    if (decision && action) {
      const playable = movementCard(card, boosts, choice(decision, action, handlers));
      playable.append(screenReaderText(label));
      return playable;
    }
    const look = card === (pending ?? sealed)?.card ? "sealed" : "dimmed";
    return movementCard(card, boosts, { role: "img", "aria-label": label, class: look });
  });
  return h("div", { class: "bf-hand", role: "group", "aria-label": say.hand }, cards);
}

/**
 * @param {Offer} offer
 * @param {Handlers} handlers
 */
function options({ decision, stacks }, handlers) {
  if (!decision || decision.kind === "reveal") return null;
  const buttons = decision.actions.map((action, index) =>
    h(
      "button",
      { class: "button", ...choice(decision, action, handlers) },
      option(action, decision.previews[index], stacks[action.to]),
    ),
  );
  const byDirection = ["back", "forward"].map((way) =>
    h(
      "div",
      {},
      buttons.filter((_, index) => decision.previews[index].direction === way),
    ),
  );
  return h(
    "div",
    {
      class: `bf-options ${decision.kind}`,
      role: "group",
      "aria-label": say.options[decision.kind],
    },
    decision.kind === "move" ? byDirection : buttons,
  );
}

/**
 * @param {Action} action
 * @param {any} preview
 * @param {Colour[]} stack the chips at a move's destination
 */
function option(action, preview, stack) {
  if (action.type === "pass") return [icon("close"), say.nothing];
  if (action.type === "take") {
    return [
      chipIcon(action.colour),
      screenReaderText(words.chip(action.colour)),
      words.signed(preview.gain),
    ];
  }
  const noun = h("span", { class: "bf-noun", "aria-hidden": true }, `${say.space} `);
  const name = preview.home
    ? h("span", {}, say.home)
    : [screenReaderText(say.space), noun, action.to];
  const chips = h("i", { class: "bf-stock" }, stack.map(chipIcon));
  return [h("b", {}, name), h("small", {}, say.steps(preview)), chips];
}

/**
 * What makes an element one of a decision's choices.
 * @param {Decision} decision
 * @param {Action} action
 * @param {Handlers} handlers
 */
function choice(decision, action, handlers) {
  return {
    "aria-pressed": action === decision.selected,
    "data-key": Object.values(action).join("-"),
    "data-choice": true,
    onclick: () => handlers.select(action),
  };
}

/**
 * @param {Offer} offer
 * @param {Handlers} handlers
 */
function commitButton(offer, handlers) {
  const selected = offer.decision?.selected;
  const [title, detail] = commitWords(offer);
  return h(
    "button",
    {
      class: "button primary bf-commit",
      "data-key": "commit",
      disabled: !selected,
      onclick: () => selected && handlers.commit(selected),
    },
    title,
    detail && h("small", {}, detail),
  );
}

/** @param {Offer} offer */
function commitWords({ decision, pending, sealed, allIn, idle, guide }) {
  if (pending) return [deed(pending), say.sending];
  if (sealed) return allIn ? [say.done(sealed)] : [deed(sealed), say.sealed];
  if (!decision) return idle;
  const { kind, selected, preview } = decision;
  if (!selected) return [say.choose[kind]];
  if (kind === "gather") return [deed(selected), say.gain(preview, selected.colour, guide)];
  return [deed(selected), kind === "move" ? say.journey(preview) : say.reach(preview)];
}

/** @param {Action} action */
function deed(action) {
  if (action.type === "play") return say.play(action.card);
  if (action.type === "move") return say.move(action.to);
  return action.type === "take" ? say.take(action.colour) : say.pass;
}
