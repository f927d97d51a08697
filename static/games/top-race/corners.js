/** Where on the board a card hides least. */

/** The fourth has the zoom buttons. */
export const CORNERS = ["bottom left", "top left", "bottom right"];
const MARGIN_PX = 8;
/** To hide a flag is as bad as to hide this many cars. */
const FLAG_COST = 10;

/**
 * Of equally good corners, the card keeps its own.
 * @type {(card: HTMLElement, overlay: HTMLElement) => string}
 */
export function emptiestCorner(card, overlay) {
  const frame = overlay.getBoundingClientRect();
  const [width, height] = [card.offsetWidth + MARGIN_PX, card.offsetHeight + MARGIN_PX];
  const found = overlay.parentElement?.querySelectorAll(".tr-target, .road [data-car]") ?? [];
  const pieces = [...found].map((piece) => ({
    box: piece.getBoundingClientRect(),
    cost: piece.matches(".tr-target") ? FLAG_COST : 1,
  }));
  const corners = [card.dataset.corner ?? CORNERS[0], ...CORNERS];
  const costs = corners.map((corner) => {
    const x = corner.includes("left") ? frame.left : frame.right - width;
    const y = corner.includes("top") ? frame.top : frame.bottom - height;
    return pieces
      .filter(({ box }) => x < box.right && box.left < x + width)
      .filter(({ box }) => y < box.bottom && box.top < y + height)
      .reduce((sum, { cost }) => sum + cost, 0);
  });
  return corners[costs.indexOf(Math.min(...costs))];
}
