/** The panel: the race order, the button for owners and money, and the lap bar. */

import { h } from "../../../lib/dom.js";
import { createLapBar } from "./lap-bar.js";
import { createOwnersPopover } from "./owners.js";
import { createRaceOrder } from "./race-order.js";

/** @param {any} track */
export function createPanel(track) {
  const parts = [createRaceOrder(), createOwnersPopover(), createLapBar(track)];
  return {
    element: h(
      "div",
      { class: "tr-panel" },
      parts.map(({ element }) => element),
    ),

    /** @param {import("../types.js").Scene} scene */
    render(scene) {
      for (const part of parts) part.render(scene);
    },
  };
}
