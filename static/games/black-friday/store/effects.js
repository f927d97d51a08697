/** The flourish for a gift that is gained. It plays out by itself, and holds up no other event. */

import { svg } from "../../../lib/dom.js";
import { linear, tween } from "../../../lib/motion.js";
import { paperOf } from "../pieces/chips.js";
import { formatGain } from "../text/scores.js";

const FLOURISH_MS = 900;
const CONFETTI = 10;

/**
 * Confetti bursts from a point, and any points that were gained float up.
 * @param {Element} layer
 * @param {{x: number, y: number}} point
 * @param {import("../types.js").Colour} colour
 * @param {number} points
 */
export async function celebrate(layer, { x, y }, colour, points) {
  const scraps = Array.from({ length: CONFETTI }, (_, n) =>
    svg("path", { d: "M-4-2h8v4h-8z", fill: n % 2 ? paperOf(colour) : "#e8453a" }),
  );
  const gain = svg("text", { class: "bf-gain" }, points > 0 && formatGain(points));
  const burst = svg("g", { transform: `translate(${x} ${y})` }, scraps, gain);
  layer.append(burst);
  /** @param {number} done */
  const draw = (done) => {
    const spread = 1 - (1 - done) ** 4;
    scraps.forEach((scrap, n) => {
      const flight = `rotate(${(n * 360) / CONFETTI}) translate(${spread * (32 + (n % 3) * 9)} 0)`;
      const fall = `translate(0 ${done * done * 18})`;
      scrap.setAttribute("transform", `${fall} ${flight} rotate(${done * 400})`);
    });
    gain.setAttribute("transform", `translate(0 ${-8 - spread * 20}) scale(${0.5 + spread / 2})`);
    burst.setAttribute("opacity", `${Math.min(1, 4 * (1 - done))}`);
  };
  await tween(FLOURISH_MS, draw, linear);
  burst.remove();
}
