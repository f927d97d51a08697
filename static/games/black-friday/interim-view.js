/** What the panel and the controls show while a step's events play, before its scene arrives. */

/** @import { GameEvent } from "../../table/contract.js" */
/** @import { Colour, Scene, View } from "./types.js" */

/**
 * Nobody is choosing or sending any more.
 * @param {Scene} scene
 * @returns {Scene}
 */
export function withoutPrompt(scene) {
  const { view, pending } = scene;
  const me = view.me && { sealed: pending ?? view.me.sealed };
  return { ...scene, view: { ...view, me, waiting: [] }, prompt: null, pending: null };
}

/**
 * A card shows once it has been turned over, and a chip once it has been picked up.
 * @param {View} view
 * @param {GameEvent} event
 * @param {View} [last] the view that the step ends with
 * @returns {View}
 */
export function viewAfter(view, event, last = view) {
  const seats = structuredClone(view.seats);
  if (event.type === "take") {
    const { seat, colour } = event;
    seats[seat].chips[/** @type {Colour} */ (colour)] += 1;
    // If the lap ends with this step, the baskets are empty again by its last view.
    const lapScore = last.lap_scores[view.lap - 1]?.[seat];
    seats[seat].points = lapScore?.subtotal ?? last.seats[seat].points;
  }
  if (event.type === "reveal") {
    for (const [seat, shopper] of seats.entries()) {
      shopper.card = event.cards[seat];
      shopper.boosted = event.boosted.includes(seat);
      shopper.hand = shopper.hand.filter((card) => card !== shopper.card);
    }
  }
  return { ...view, seats };
}
