/** The choice in front of the player, and what the board should point out for it. */

/** @import { Action, Scene } from "../types.js" */

/**
 * @typedef {object} Decision
 * @property {"reveal" | "move" | "gather"} kind
 * @property {Action[]} actions
 * @property {any[]} previews
 * @property {Action | undefined} selected one of `actions`
 * @property {any} preview of the selected one
 */

/**
 * @param {Scene} scene
 * @param {Action | null} lastSelected what the player last selected
 * @returns {Decision | null}
 */
export function decisionIn({ view, prompt, pending }, lastSelected) {
  if (!prompt || pending || view.phase === "over") return null;
  const { actions, previews } = prompt;
  const worthwhile = actions.filter((action) => action.type !== "pass");
  const obvious = worthwhile.length === 1 ? worthwhile[0] : undefined;
  const selected = actions.find((action) => lastSelected && same(action, lastSelected)) ?? obvious;
  const preview = selected && previews[actions.indexOf(selected)];
  return { kind: view.phase, actions, previews, selected, preview };
}

/**
 * @param {Scene} scene
 * @param {Decision | null} decision
 * @returns {import("../store/aisle.js").Marks}
 */
export function marksFor({ view, seat, pending }, decision) {
  if (seat === null) return {};
  const action = decision?.selected ?? pending ?? view.me?.sealed;
  const here = view.seats[seat].space;
  if (action?.type === "take") return { seat, chosen: here, chip: action.colour };
  if (decision?.kind === "gather") return { offered: [here] };
  if (decision?.kind === "reveal") {
    return { offered: decision.preview?.to, possible: decision.preview?.if_boosted };
  }
  return { seat, offered: decision?.actions.map((each) => each.to), chosen: action?.to };
}

/**
 * A lap begins with its goal. Cards and spaces are chosen for different reasons on the way out and
 * on the way home.
 * @param {Decision} decision
 * @param {Scene["view"]} view
 */
export function tipFor({ kind }, { turn, pivoted }) {
  if (kind === "reveal" && turn === 1) return "goal";
  if (kind === "move") return pivoted ? "direction" : "boost";
  return kind === "reveal" && pivoted ? "return" : kind;
}

/** @type {(view: Scene["view"], seat: number) => boolean} */
export const hasSealed = ({ choosers, waiting }, seat) =>
  choosers.includes(seat) && !waiting.includes(seat);

/** @type {(a: Action, b: Action) => boolean} */
const same = (a, b) => Object.keys(a).every((key) => a[key] === b[key]);
