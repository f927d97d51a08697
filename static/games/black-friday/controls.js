/** The hand, the choices of the moment, and the button that commits to one. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { movementCard } from "./cards.js";
import { chipIcon } from "./chips.js";
import { openScoring } from "./scores.js";
import { words } from "./words.js";

/** @import { Action, Scene } from "./types.js" */
/** @typedef {import("./decision.js").Decision} Decision */
/** @typedef {{select: (action: Action) => void, commit: (action: Action) => void}} Handlers */

const say = words.controls;

/**
 * @param {Scene} scene
 * @param {Decision | null} decision
 * @param {Handlers} handlers
 */
export function drawControls(scene, decision, handlers) {
  const seated = scene.seat !== null && scene.view.phase !== "over";
  const scoring = h(
    "button",
    { class: "button bf-scoring-button", "data-key": "scoring", onclick: () => openScoring(scene) },
    icon("chart"),
    words.scores.title,
  );
  if (!seated) return h("div", { class: "bf-controls watching" }, scoring);
  return h(
    "div",
    { class: "bf-controls" },
    h("div", { class: "bf-choices" }, hand(scene, decision, handlers), options(decision, handlers)),
    h("div", { class: "bf-buttons" }, commitButton(scene, decision, handlers), scoring),
  );
}

/**
 * @param {Scene} scene
 * @param {Decision | null} decision
 * @param {Handlers} handlers
 */
function hand({ view, seat, pending }, decision, handlers) {
  const { boosts } = view.guide;
  const playing = decision?.kind === "reveal" ? decision : null;
  const sealed = (pending ?? view.me?.sealed)?.card;
  const cards = view.seats[seat ?? 0].hand.map((card) => {
    const furthest = boosts[card - 1];
    const label = furthest ? say.boostCard(card, furthest) : say.card(card);
    const action = playing?.actions.find((each) => each.card === card);
    if (playing && action)
      return movementCard(card, boosts, choice(playing, action, label, handlers));
    const look = card === sealed ? "sealed" : "dimmed";
    return movementCard(card, boosts, { role: "img", "aria-label": label, class: look });
  });
  return h("div", { class: "bf-hand", role: "group", "aria-label": say.hand }, cards);
}

/**
 * @param {Decision | null} decision
 * @param {Handlers} handlers
 */
function options(decision, handlers) {
  if (!decision || decision.kind === "reveal") return null;
  const buttons = decision.actions.map((action, index) => {
    const [label, ...content] = option(action, decision.previews[index]);
    return h("button", { class: "button", ...choice(decision, action, label, handlers) }, content);
  });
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
 * @returns {[string, ...(Node | string)[]]} its name, and what it shows
 */
function option(action, preview) {
  if (action.type === "pass") return [say.nothing, icon("close"), say.nothing];
  if (action.type === "take") {
    const gain = words.signed(preview.gain);
    return [`${words.chip(action.colour)}, ${gain}`, chipIcon(action.colour), gain];
  }
  const steps = words.signed(preview.direction === "back" ? -preview.distance : preview.distance);
  const name = preview.home ? h("span", {}, say.home) : `${action.to}`;
  return [`${say.space(action.to)}, ${steps}`, name, h("small", {}, steps)];
}

/**
 * What makes an element one of a decision's choices.
 * @param {Decision} decision
 * @param {Action} action
 * @param {string} label
 * @param {Handlers} handlers
 */
function choice(decision, action, label, handlers) {
  return {
    "aria-label": label,
    "aria-pressed": action === decision.selected,
    "data-key": Object.values(action).join("-"),
    "data-choice": true,
    onclick: () => handlers.select(action),
  };
}

/**
 * @param {Scene} scene
 * @param {Decision | null} decision
 * @param {Handlers} handlers
 */
function commitButton(scene, decision, handlers) {
  const selected = decision?.selected;
  const [title, detail] = commitWords(scene, decision);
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

/**
 * @param {Scene} scene
 * @param {Decision | null} decision
 */
function commitWords({ view, pending }, decision) {
  if (pending) return [deed(pending), say.sending];
  if (view.me?.sealed) return [deed(view.me.sealed), say.sealed];
  if (!decision) return [say.waiting];
  if (!decision.selected) return [say.choose[decision.kind]];
  const explain = { reveal: say.reach, move: say.journey, gather: say.gain }[decision.kind];
  return [deed(decision.selected), explain(decision.preview)];
}

/** @param {Action} action */
function deed(action) {
  if (action.type === "play") return say.play(action.card);
  if (action.type === "move") return say.move(action.to);
  return action.type === "take" ? say.take(action.colour) : say.pass;
}
