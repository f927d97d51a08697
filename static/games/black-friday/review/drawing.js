/** Black Friday's moves in a review: their cards and gifts, and where they lead in the store. */

import { h } from "../../../lib/dom.js";
import { boxAround } from "../../../lib/geometry.js";
import { movementCard } from "../pieces/cards.js";
import { chipIcon, GIFT } from "../pieces/chips.js";
import { spotInStack, stackSpot } from "../store/layout.js";
import { matOf } from "../store/store.js";
import { actionLabel } from "../text/choices.js";

/** @import {Box} from "../../../table/contract.js" */
/** @import {Review} from "./types.js" */

/** The two moves' arrows run this far to either side of the aisle's middle. */
const SIDE = 16;
/** The second move's outline lies this far inside the first's. */
const INSET = 9;

/** @type {Review["picture"]} */
export function picture({ action: { card, colour } }, { view }) {
  if (card) return [movementCard(card, view.guide.boosts)];
  return colour ? [h("span", { class: "piece" }, chipIcon(colour))] : [];
}

/** @type {(box: Box, inset: number) => string} */
const outline = ({ x, y, width, height }, inset) =>
  `M${x + inset} ${y + inset}h${width - 2 * inset}v${height - 2 * inset}h${2 * inset - width}z`;

/** @type {Review["sketch"]} */
export function sketch({ action, preview }, { view }, layout, side) {
  const here = view.seats[view.seat].space;
  const label = actionLabel(action);
  const shift = side ? SIDE : -SIDE;
  /** @param {number} space */
  function middle(space) {
    const { x, y, width, height } = layout.spaces[space];
    return { x: x + width / 2 + shift, y: y + height / 2 + shift };
  }
  const mat = (/** @type {number} */ space) => outline(matOf(layout.spaces[space]), side * INSET);

  if (action.type === "pass") return { label, at: middle(here), areas: [mat(here)] };
  if (action.type === "take") {
    const [stack, pile] = [view.stacks[here], stackSpot(layout.spaces[here])];
    const spot = spotInStack(stack.indexOf(action.colour), stack.length);
    const [width, height] = [GIFT.width * pile.scale, GIFT.height * pile.scale];
    const at = { x: pile.x + spot.x * pile.scale, y: pile.y + spot.y * pile.scale - height / 2 };
    return { label, at, areas: [outline(boxAround(at, width, height), -2)] };
  }
  // A card may offer several spaces. Its arrow goes to the one that is furthest on the way.
  /** @type {number[]} */
  const spaces = preview.to ?? [action.to];
  const end = view.pivoted ? Math.min(...spaces) : Math.max(...spaces);
  const step = Math.sign(end - here);
  const route = Array.from({ length: Math.abs(end - here) + 1 }, (_, n) => middle(here + n * step));
  return { label, at: middle(end), route, areas: spaces.map(mat) };
}
