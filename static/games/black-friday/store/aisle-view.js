/** The aisle in its viewport: fitted to the room, followed by the camera, and tapped. */

import { boundingBox } from "../../../lib/geometry.js";
import { Aisle } from "./aisle.js";
import { planFor } from "./layout.js";

/** @import { Size, Viewport } from "../../../table/contract.js" */
/** @typedef {ReturnType<typeof createAisleView>} AisleView */

/**
 * @param {Viewport} viewport
 * @param {number} length how many spaces there are, counting the start
 * @param {(space: number, colour?: string | null) => void} tapped with the colour of any chip there
 */
export function createAisleView(viewport, length, tapped) {
  const aisle = new Aisle(planFor(length, { width: 16, height: 10 }));

  /** @param {Size} room */
  function fit(room) {
    const old = aisle.layout;
    const plan = planFor(length, room, aisle.element.isConnected ? old.columns : undefined);
    if (plan.width !== old.width || plan.height !== old.height) aisle.arrange(plan);
    viewport.show(aisle.element, plan);
  }

  viewport.onResize(fit);
  aisle.element.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const space = target.closest("[data-space]")?.getAttribute("data-space");
    const colour = target.closest("[data-colour]")?.getAttribute("data-colour");
    if (space) tapped(Number(space), colour);
  });

  return {
    aisle,
    /** @param {number[]} spaces */
    follow: (spaces) =>
      viewport.follow(boundingBox(spaces.map((space) => aisle.layout.spaces[space]))),
  };
}
