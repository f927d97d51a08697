/** The hand, the choices of the moment, and the button that commits to one. */

import { controlButton, moveFocusByArrows, screenReaderText } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext, pgettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { movementCard } from "../pieces/cards.js";
import { chipIcon } from "../pieces/chips.js";
import { CHIP_NAMES } from "../text/chips.js";
import {
  actionLabel,
  doneLabel,
  gainText,
  moveText,
  reachText,
  stepsText,
} from "../text/choices.js";
import { formatGain } from "../text/scores.js";

/** @import { Action, Colour, Scene } from "../types.js" */
/** @typedef {import("./decision.js").Decision} Decision */
/**
 * @typedef {{select: (action: Action) => void, commit: (action: Action) => void,
 *   explain: () => void}} Handlers
 */
/** @typedef {NonNullable<ReturnType<typeof controlsState>>} ControlsState */

const PLACEHOLDERS = {
  reveal: gettext("Choose a card"),
  move: gettext("Choose a space"),
  gather: gettext("Choose a gift"),
};
const OPTION_LABELS = {
  move: gettext("Spaces you can reach"),
  gather: gettext("Gifts on your space"),
};

/**
 * All that the controls show; null for somebody who is only watching.
 * @param {Scene} scene
 * @param {Decision | null} decision
 */
export function controlsState({ view, seat, pending }, decision) {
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
  if (seats[seat].home_turn) return [gettext("Home until the next lap")];
  if (waiting.includes(seat)) return [gettext("Yet to choose")];
  return queue.includes(seat)
    ? [gettext("Queuing for a gift"), gettext("By card, then score, then age")]
    : [gettext("Waiting for the others")];
}

/**
 * @param {ControlsState | null} state
 * @param {Handlers} handlers
 */
export function drawControls(state, handlers) {
  const scoring = controlButton("scoring", [icon("chart"), gettext("Scoring")], handlers.explain, {
    class: "button bf-scoring-button",
    "aria-haspopup": "dialog",
  });
  if (!state) return h("div", { class: "bf-controls" }, scoring);
  return h(
    "div",
    { class: "bf-controls" },
    h(
      "div",
      { class: "bf-choices", onkeydown: moveFocusByArrows },
      drawHand(state, handlers),
      options(state, handlers),
    ),
    h("div", { class: "bf-buttons" }, commitButton(state, handlers), scoring),
  );
}

/**
 * @param {ControlsState} state
 * @param {Handlers} handlers
 */
function drawHand({ decision, pending, sealed, hand, guide: { boosts } }, handlers) {
  const cards = hand.map((card) => {
    const furthest = boosts[card - 1];
    const label = furthest
      ? gettext("Card {card}, boost up to {furthest}", { card, furthest })
      : gettext("Card {card}", { card });
    const action = decision?.actions.find((each) => each.card === card);
    if (decision && action) {
      const playable = movementCard(card, boosts, choice(decision, action, handlers));
      playable.append(screenReaderText(label));
      return playable;
    }
    const look = card === (pending ?? sealed)?.card ? "sealed" : "dimmed";
    return movementCard(card, boosts, { role: "img", "aria-label": label, class: look });
  });
  return h("div", { class: "bf-hand", role: "group", "aria-label": gettext("Your cards") }, cards);
}

/**
 * @param {ControlsState} state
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
      "aria-label": OPTION_LABELS[decision.kind],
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
  if (action.type === "pass") return [icon("close"), pgettext("gift", "None")];
  if (action.type === "take") {
    return [
      chipIcon(action.colour),
      screenReaderText(CHIP_NAMES[/** @type {Colour} */ (action.colour)]),
      h("b", {}, formatGain(preview.gain)),
    ];
  }
  // Translators: a noun, before a space's number where there is room for it.
  const label = pgettext("of the aisle", "Space");
  const noun = h("span", { class: "bf-noun", "aria-hidden": true }, `${label} `);
  const name = preview.home ? h("span", {}, pgettext("space", "Home")) : [noun, action.to];
  const chips = h("i", { class: "bf-stock" }, stack.map(chipIcon));
  return [
    !preview.home && screenReaderText(label),
    h("b", {}, name),
    h("small", {}, stepsText(preview)),
    chips,
  ];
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
 * @param {ControlsState} state
 * @param {Handlers} handlers
 */
function commitButton(state, handlers) {
  const selected = state.decision?.selected;
  const [title, detail] = commitWords(state);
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

/** @param {ControlsState} state */
function commitWords({ decision, pending, sealed, allIn, idle, guide }) {
  if (pending) return [actionLabel(pending), gettext("Sending…")];
  if (sealed)
    return allIn
      ? [doneLabel(sealed)]
      : [actionLabel(sealed), gettext("Sealed until everybody has chosen")];
  if (!decision) return idle;
  const { kind, selected, preview } = decision;
  if (!selected) return [PLACEHOLDERS[kind]];
  if (kind === "gather") return [actionLabel(selected), gainText(preview, selected.colour, guide)];
  return [actionLabel(selected), kind === "move" ? moveText(preview) : reachText(preview)];
}
