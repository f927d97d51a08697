/** The floor plan: the aisle winds between rows of shelves, in as many rows as suit the screen. */

import { clamp } from "../../../lib/geometry.js";
import { GIFT } from "../pieces/chips.js";

/** @import { Box } from "../../../table/contract.js" */

export const WALL = 74;
export const SHELF = 58;
export const LANE = 108;
export const MARGIN = 10;
const COLUMN_CHOICES = [6, 5, 4];
export const NARROWEST = 152;
const WIDEST = 240;
/** The plan on show is favoured, so that a tip coming and going does not rearrange the store. */
const CURRENT_PLAN_BONUS = 1.12;

/**
 * @typedef {object} Layout
 * @property {number} columns
 * @property {number} rows
 * @property {number} width
 * @property {number} height
 * @property {Box[]} tills the floor before the start
 * @property {Box[]} spaces the start, then the aisle
 */

/**
 * @param {number} length how many spaces there are, counting the start
 * @param {number} columns
 * @param {number} spaceWidth
 * @returns {Layout}
 */
export function floorPlan(length, columns, spaceWidth) {
  const rows = Math.ceil((length + 1) / columns);
  // The checkouts come first, at the top right, where the zoom buttons hide nothing that matters.
  const cells = Array.from({ length: rows * columns }, (_, index) => {
    const row = Math.floor(index / columns);
    const column = row % 2 ? index % columns : columns - 1 - (index % columns);
    const x = MARGIN + column * spaceWidth;
    return { x, y: WALL + row * (LANE + SHELF), width: spaceWidth, height: LANE };
  });
  return {
    columns,
    rows,
    width: columns * spaceWidth + 2 * MARGIN,
    height: WALL + rows * (LANE + SHELF) - SHELF + MARGIN,
    tills: cells.slice(0, -length),
    spaces: cells.slice(-length),
  };
}

/**
 * The plan that comes out largest in this much room, stretched to fill it.
 * @param {number} length
 * @param {{width: number, height: number}} room
 * @param {number} [present] the columns now on show
 */
export function planFor(length, room, present) {
  /** @param {Layout} plan */
  const scale = (plan) => Math.min(room.width / plan.width, room.height / plan.height);
  /** @param {Layout} plan */
  const merit = (plan) => scale(plan) * (plan.columns === present ? CURRENT_PLAN_BONUS : 1);
  // The first row must hold a checkout as well as the start, which lies at the doors.
  const choices = COLUMN_CHOICES.filter((columns) => length % columns > 0);
  const best = choices
    .map((columns) => floorPlan(length, columns, NARROWEST))
    .reduce((a, b) => (merit(b) > merit(a) ? b : a));
  const spaceWidth = Math.floor((room.width / scale(best) - 2 * MARGIN) / best.columns);
  return floorPlan(length, best.columns, clamp(spaceWidth || 0, NARROWEST, WIDEST));
}

/** How far across its space the meeples stand. The gifts are to their left. */
const CROWD_AT = 0.725;
const GIFTS_AT = 0.27;

/**
 * Where a space's pile of gifts rests, and how much larger a wide space lets it be.
 * @param {Box} space
 */
export const stackSpot = ({ x, y, width }) => ({
  x: x + width * GIFTS_AT,
  y: y + LANE - 10,
  scale: Math.min(width / NARROWEST, 1.06),
});

/**
 * Where a gift lies in its pile: two to a layer, and an odd one in the middle on top.
 * @param {number} index
 * @param {number} count
 */
export function spotInStack(index, count) {
  const alone = index === count - 1 && count % 2 === 1;
  const x = alone ? 0 : (index % 2 ? 0.51 : -0.51) * GIFT.width;
  return { x, y: -Math.floor(index / 2) * GIFT.height };
}

/**
 * Where a meeple stands. Each seat has its own corner, so nobody has to shuffle aside.
 * @param {Layout} layout
 * @param {number} space
 * @param {number} seat
 * @param {number} players
 */
export function standingSpot(layout, space, seat, players) {
  const { x, y, width } = layout.spaces[space];
  const across = (seat % 2 ? 1 : -1) * width * (players === 2 ? 0.08 : 0.115);
  const centre = x + width * (space ? CROWD_AT : 0.5);
  const inFront = players === 2 ? seat === 1 : seat >= 2;
  return { x: centre + across, y: y + (inFront ? 97 : 55), centre, inFront };
}
