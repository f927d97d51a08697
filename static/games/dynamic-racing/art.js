/** The signs that the whole table is drawn with. */

import { svg } from "../../lib/dom.js";

/** Strokes on a grid of 24, like the site's icons. */
export const SIGNS = {
  turbo: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5q0 3 2 3c1-3-1-7 2-11",
  cool: "M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7M9 4l3 2.5L15 4M9 20l3-2.5L15 20",
  adrenaline: "M2 13h5l3-9 4 16 3-7h5",
  slipstream: "m5 5 7 7-7 7m8-14 7 7-7 7",
  accelerate: "M4.5 19a9.5 9.5 0 1 1 15 0M12 14l5-6",
  gear: "M6 12a6 6 0 1 0 0-.1M12 1v5m0 12v5M2.5 6.5l4 2.3m11 6.4 4 2.3m-19 0 4-2.3m11-6.4 4-2.3",
  stress: "m12 2 2 5 5-2-2 5 5 2-5 2 2 5-5-2-2 5-2-5-5 2 2-5-5-2 5-2-2-5 5 2z",
  deck: "M8 7h11v15H8zM4 18V3h11",
  plus: "M2 13h8M6 9v8m7-9c0-5 8-5 8 0 0 3-4 3-4 7m0 5v.1",
  speeds: "M12 22v-9L5 5m7 8 7-8M4 10V4h6m4 0h6v6",
  scrap: "M3 6h18M9 6V3h6v3M6 6l1 15h10l1-15m-6 5v6",
  limit: "M3 12a9 9 0 1 0 0-.1M9 17v-4a3 3 0 0 1 3-3h3",
  calm: "M4 20C2 8 10 4 21 3c0 11-4 18-14 15m-3 2L14 10",
  salvage: "M3 15v6h18v-6m-9 1V3M7 8l5-5 5 5",
  direct: "M14 2 4 14h7l-1 8 10-12h-7z",
  surge: "m2 19 7-8 4 4 9-10m-6 0h6v6",
  refresh: "M20 9A8.5 8.5 0 1 0 20 16m1-13v6h-6",
  more: "M4 12h.1M12 12h.1M20 12h.1",
  wheel: "M3 12a9 9 0 1 0 0-.1M3 11q9-3 18 0m-9-1v11",
};

/** @typedef {keyof typeof SIGNS} SignName */

/** @param {SignName} name */
export const sign = (name) =>
  svg(
    "svg",
    { class: `icon dr-${name}-sign`, viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: SIGNS[name] }),
  );
