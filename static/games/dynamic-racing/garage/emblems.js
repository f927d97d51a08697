/** Each upgrade's picture, on a grid of 24: a tinted shape, and the lines drawn over it. */

import { svg } from "../../../lib/dom.js";
import { oval } from "../../../road/draw.js";

const ring = (/** @type {number} */ radius) => oval(12, 12, radius);
const TYRE = "M9 2h6c8 0 8 20 0 20H9C1 22 1 2 9 2";
const SIDEWALL = oval(15, 12, 2.4, 5);
const BLOCK = "M2 7l5-4 5 6 5-6 5 4-6 9v5H8v-5z";

/** @type {Record<string, [shape: string, lines: string]>} by family, three to each */
export const EMBLEMS = {
  drums: [ring(10), `${ring(2)}M9 6a7 7 0 0 0 0 12m6-12a7 7 0 0 1 0 12`],
  discs: [
    `${ring(9.5)}M14 1q8 1 9 9l-5 1q-1-4-5-5z`,
    `${ring(3)}M6 9h.1M6 15h.1M12 18.5h.1M17.5 15h.1`,
  ],
  carbon: [
    ring(10),
    `${ring(3)}M12 7l3-3m2 8 3 3m-8 2-3 3m-2-8L4 9m11.5-.5h4m-4 7v4m-7-4h-4m4-7v-4`,
  ],
  slicks: [TYRE, `${SIDEWALL}M15 2C7 2 7 22 15 22`],
  radials: [TYRE, `${SIDEWALL}M15 2C7 2 7 22 15 22M5 6h5M3.5 10H9m-5.5 4H9m-4 4h5`],
  softs: [
    oval(14, 12, 9),
    `${oval(14, 12, 3.5)}M14 5.5A6.5 6.5 0 0 1 20.5 12M0 8h3m-4 4h3m-2 4h3M3 22h18`,
  ],
  radiator: ["M2 6h20v15H2zM10 3h4v3h-4z", "M6 9v9m4-9v9m4-9v9m4-9v9"],
  fan: ["M12 12C4 2 18-2 12 12c10-8 14 6 0 0 8 10-6 14 0 0-10 8-14-6 0 0", ring(11)],
  ducts: ["M9 4q6 5 14 5v6q-8 0-14 5z", "M0 7l6 2m-6 3h13M0 17l6-2"],
  spoiler: ["M3 7h18v4H3zM1 4h2v10H1zm20 0h2v10h-2z", "M8 11v9m8-9v9M4 20h16"],
  fin: ["M2 20Q10 16 16 3h6l-3 17z", "M0 7h9m-9 5h5m9 4 4-9"],
  flap: ["M2 17q2-5 20 0-16 4-20 0M9 11q4-6 13-7-6 6-13 7", "M1 8q5 0 9-5"],
  blower: ["M11 4h12v6h-4.5A9 9 0 1 1 11 4", "M10 13a2 2 0 1 1 2 2 4 4 0 1 1 3-6"],
  v8: [BLOCK, `${oval(12, 17, 1.5)}M5 9l3-2m11 2-3-2`],
  v12: ["M2 11h20v9H2zM4 4h3v7H4zm6.5 0h3v7h-3zM17 4h3v7h-3z", "M6 15v7m4-7v7m4-7v7m4-7v7"],
  carbs: ["M2 3h9L9 8v7H4V8zm11 0h9l-2 5v7h-5V8zM2 15h20v6H2z", "M6 18h.1M18 18h.1"],
  nitro: ["M7 10a5 5 0 0 1 10 0v12H7z", "M12 5V2M9 2h6m-5 16v-6l4 6v-6"],
  injector: ["M8 2h8v8l-3 4h-2l-3-4z", "M8 6h8m-4 11v5m-3-6-4 5m10-5 4 5"],
  pump: ["M4 3h11v19H4z", "M7 6h5v4H7zm8 6h2v6a2 2 0 0 0 4 0V8l-3-3M2 22h15"],
  seat: ["M4 2h5l3 13 9-1v5L7 21z", "M8 23h11M5 7h5"],
  harness: [
    `${ring(3.5)}M6 1h3l2 7-2 1zm12 0h-3l-2 7 2 1zM8 13l-7 4 2 2 6-4zm8 0 7 4-2 2-6-4z`,
    "M12 16v7",
  ],
  mirrors: ["M6 4h12c6 0 6 10 0 10H6C0 14 0 4 6 4", "M8 11l4-4m1 4 2-2m-3 5v4l-5 4"],
  spares: ["M2 6h20v15H2z", "M2 10h20M6 10l12 11m0-11L6 21M9 6V3h6v3"],
  toolkit: ["M17 2a6 6 0 0 0-6 8l-9 9 3 3 9-9a6 6 0 0 0 8-6l-4 3-4-4z", "M5 19h.1"],
  radio: ["M2 12h5v8H2zm15 0h5v8h-5z", "M4 12C4-1 20-1 20 12m0 8q0 3-8 3"],
  clutch: ["M3 12h13v10H3z", "M7 15v4m5-4v4m-2-7q0-8 11-10"],
  paddles: ["M1 5h5v14H1zm17 0h5v14h-5z", `${ring(3)}M6 12h3m6 0h3M7 4q5-3 10 0M7 20q5 3 10 0`],
  overdrive: [
    "M10 1h4l1 4 4-1 3 4-3 4 3 4-3 4-4-1-1 4h-4l-1-4-4 1-3-4 3-4-3-4 3-4 4 1z",
    ring(3.5),
  ],
  battery: ["M2 7h20v14H2zM5 4h4v3H5zm10 0h4v3h-4z", "M5 14h4m6 0h4m-2-2v4"],
  dynamo: ["M4 5h14l2 3v8l-2 3H4z", "M0 12h4m16 0h4M13 8l-4 4h6l-4 4M7 22h10"],
};

/** A design that is newer than this page has a plain disc. @param {string} card */
export function emblem(card) {
  const [shape, lines] = EMBLEMS[card] ?? [ring(10), ""];
  return svg("g", { class: "dr-emblem" }, svg("path", { d: shape }), svg("path", { d: lines }));
}
