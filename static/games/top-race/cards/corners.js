/** Chooses the corner of the board in which the active card covers least. */

/** @typedef {{element: Element, cost: number}} Obstacle a piece, and how bad it is to cover it */

/** The top right corner is left out, since it holds the zoom buttons. */
export const CORNERS = ["bottom left", "top left", "bottom right"];
const MARGIN_PX = 8;

/**
 * In a tie, the card stays in its current corner.
 * @type {(card: HTMLElement, overlay: HTMLElement, obstacles: Obstacle[]) => string}
 */
export function emptiestCorner(card, overlay, obstacles) {
  const frame = overlay.getBoundingClientRect();
  const [width, height] = [card.offsetWidth + MARGIN_PX, card.offsetHeight + MARGIN_PX];
  const boxes = obstacles.map(({ element, cost }) => ({
    box: element.getBoundingClientRect(),
    cost,
  }));
  const corners = [card.dataset.corner ?? CORNERS[0], ...CORNERS];
  const costs = corners.map((corner) => {
    const x = corner.includes("left") ? frame.left : frame.right - width;
    const y = corner.includes("top") ? frame.top : frame.bottom - height;
    return boxes
      .filter(({ box }) => x < box.right && box.left < x + width)
      .filter(({ box }) => y < box.bottom && box.top < y + height)
      .reduce((sum, { cost }) => sum + cost, 0);
  });
  return corners[costs.indexOf(Math.min(...costs))];
}
