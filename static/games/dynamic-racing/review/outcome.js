/** What a move would do, in the same figures for every kind of preview. */

import { wrap } from "../../../road/draw.js";
import { choicesOf, forecastOf, outcomeOf } from "../cockpit/outcome.js";

/** @import {Choice, Corner, Range, View} from "../types.js" */
/** @typedef {Required<import("../../../table/contract.js").ReviewModule<View, import("../../../road/index.js").Road>>} Review */
/** @typedef {import("../../../table/contract.js").Position<View>} Position */

/**
 * @typedef {object} Outcome
 * @property {import("../types.js").Action} action
 * @property {Range} reach where the car gets to, before any spin
 * @property {Range} spaces how far that is
 * @property {number} risk the chance of a spin
 * @property {Corner | undefined} corner the dearest of those that it crosses
 * @property {Range} asked the Turbo that the corners ask for
 * @property {Range} held the Turbo there to pay them
 * @property {Range} spent on the corners and on the move itself
 * @property {Range} left
 * @property {boolean} finishes for certain
 * @property {boolean} stall
 * @property {boolean} endsTurn
 */

/** The steps that change only the cards, after which the car may still move. */
const CARD_STEPS = ["pick", "cool", "calm", "scrap", "salvage", "discard", "refresh"];

/**
 * Null for a move that does not drive the car.
 * @type {(choice: Choice, position: Position) => Outcome | null}
 */
export function outcome(choice, { view, choices }) {
  const { action } = choice;
  if (CARD_STEPS.includes(action.type)) return null;
  const previews = [fullPreview(choice, choices)];
  const [{ preview }] = choicesOf({ id: "", actions: [action], previews });
  const { corners, spin: risk } = forecastOf(preview);
  const endsTurn = "reach" in preview;
  /** @type {Range} */
  const reach = endsTurn ? [preview.reach, preview.reach] : preview.to;
  const held = endsTurn ? both(() => preview.turbo + preview.cost) : preview.turbo;
  const asked = both((end) => corners.reduce((sum, { cost }) => sum + cost[end], 0));
  // Without the modules, the preview of accelerating leaves its price out.
  const price =
    preview.shift ?? preview.spend ?? Number(action.type === "accelerate" && !view.designs);
  const { turbo } = outcomeOf({ action, preview });
  return {
    action,
    reach,
    spaces: both((end) => reach[end] - view.cars[view.seat].position),
    risk,
    corner: corners.toSorted((one, other) => other.cost[1] - one.cost[1])[0],
    asked,
    held,
    spent: both((end) => price + Math.min(asked[end], held[1])),
    left: both((end) => turbo[end]),
    finishes: !risk && reach[0] >= view.finish,
    stall: Boolean(preview.stall),
    endsTurn,
  };
}

/** @type {(figure: (end: number) => number) => Range} */
const both = (figure) => [figure(0), figure(1)];

/**
 * Of the reactions that differ only in their discards, the one without any has the whole preview.
 * @type {(choice: Choice, choices: Choice[]) => any}
 */
function fullPreview({ action, preview }, choices) {
  if (action.type !== "react") return preview;
  const plain = choices.find(
    (other) =>
      other.action.discard?.length === 0 &&
      ["adrenaline", "cool", "slipstream"].every((key) => other.action[key] === action[key]),
  );
  return plain?.preview ?? preview;
}

/**
 * The first corner ahead of a position, if one is left before the flag.
 * @type {(from: number, position: Position) => import("../types.js").NextCorner}
 */
export function cornerAfter(from, { view, track }) {
  /** @type {{space: number, limit: number}[]} */
  const corners = view.weather?.corners ?? track.corners;
  const { length, finish } = view;
  const [next] = corners
    .map(({ space, limit }) => ({
      limit,
      distance: wrap(space - from - 1, length) + 1,
    }))
    .sort((one, other) => one.distance - other.distance);
  return from + next.distance < finish ? next : null;
}
