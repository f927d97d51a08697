/** The aisle in its viewport: fitted to the room, followed by the camera, and tapped. */

import { boundingBox } from "../../../lib/geometry.js";
import { TARGET_PX } from "../../../table/camera.js";
import { Aisle } from "./aisle.js";
import { planFor } from "./layout.js";

/** @import { Size, Viewport } from "../../../table/contract.js" */
/** @typedef {ReturnType<typeof createAisleView>} AisleView */

const CLOSE_UP = 1.45;
const OVERHANG = 20;

/**
 * @param {Viewport} viewport
 * @param {number} length how many spaces there are, counting the start
 * @param {(space: number, colour?: string | null) => void} tapped with the colour of any chip there
 */
export function createAisleView(viewport, length, tapped) {
  const aisle = new Aisle(planFor(length, { width: 16, height: 10 }));

  /** Pixels to a unit, with the whole store in sight. */
  let scale = 1;

  /**
   * These spaces, with the numbers and names that hang over their edges.
   * @param {number[]} spaces
   */
  function around(spaces) {
    const box = boundingBox(spaces.map((space) => aisle.layout.spaces[space]));
    return { ...box, y: box.y - OVERHANG, height: box.height + OVERHANG };
  }

  /** @param {Size} room */
  function fit(room) {
    const old = aisle.layout;
    const plan = planFor(length, room, aisle.element.isConnected ? old.columns : undefined);
    if (plan.width !== old.width || plan.height !== old.height) aisle.arrange(plan);
    scale = Math.min(room.width / plan.width, room.height / plan.height);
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
    follow: (spaces) => viewport.follow(around(spaces)),
    /**
     * Move in on these spaces, as far as they all still show.
     * @param {number[]} spaces
     */
    closeUp: (spaces) => viewport.follow(around(spaces), { unit: TARGET_PX / (CLOSE_UP * scale) }),
  };
}
