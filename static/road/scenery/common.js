/** The things that several places have. The light comes from the left. */

import { oval, rect, times } from "../draw.js";

/** @typedef {import("../types.js").Part} Part */
/** @typedef {import("../types.js").Sprite} Sprite */

export const SHADE = "#1a103030";

/** @type {(width: number, height: number, ...parts: Part[]) => Sprite} */
export const flat = (width, height, ...parts) => ({ width, height, parts });

/** @type {(width: number, height: number, ...parts: Part[]) => Sprite} */
export const sprite = (width, height, ...parts) =>
  flat(width, height, [SHADE, oval(width * 0.08, -2, width / 2, 2 + width ** 0.5 * 0.7)], ...parts);

/**
 * A mountain needs room for its foot, but not for the sky on either side of its top.
 * @type {typeof flat}
 */
export const pointed = (...shape) => ({ ...flat(...shape), pointed: true });

/**
 * A smooth closed shape round these x and y.
 * @param {...number} xy
 */
export function blob(...xy) {
  const at = (/** @type {number} */ i) => xy[i % xy.length];
  const midway = (/** @type {number} */ i) =>
    `${(at(i) + at(i + 2)) / 2} ${(at(i + 1) + at(i + 3)) / 2}`;
  const curves = times(
    xy.length / 2,
    (i) => `Q${at(2 * i + 2)} ${at(2 * i + 3)} ${midway(2 * i + 2)}`,
  );
  return `M${midway(0)}${curves.join("")}z`;
}

/** @type {(dark: string, mid: string, light: string) => Sprite} */
export const tree = (dark, mid, light) =>
  sprite(
    46,
    50,
    ["#5d4030", "M0-2v-16", 5],
    [dark, oval(-10, -22, 13, 11) + oval(10, -23, 13, 12) + oval(0, -35, 16, 15)],
    [mid, oval(-11, -25, 11, 9) + oval(6, -28, 11, 9) + oval(-2, -38, 13, 11)],
    [light, oval(-6, -42, 7, 5) + oval(-14, -28, 5, 3.5) + oval(5, -31, 4, 3)],
  );

/** @type {(dark: string, light: string) => Sprite} */
export const palm = (dark, light) =>
  sprite(
    48,
    56,
    ["#96693f", "M-2-2q6-16 2-38", 4.5],
    [dark, "M0-41q-20-5-23 15q9-11 23-15q21-4 23 16q-9-12-23-16q-11 6-8 21q1-11 8-21q12 7 11 20z"],
    [light, "M0-41q-13-14-25-2q13-2 25 2q14-14 25-1q-13-3-25 1q-2-15-15-14q9 5 15 14q2-15 15-14z"],
  );

/** @type {(stone: string) => Sprite} */
export const rock = (stone) =>
  sprite(
    28,
    18,
    [stone, "M-14-1l3-11 9-6 10 4 6 13q-14 4-28 0"],
    [SHADE, "M-2-18l10 4 6 13-12 2 1-10z"],
  );

/** @type {(wall: string, roof: string, pane?: string) => Sprite} */
export const house = (wall, roof, pane = "#3d4a63") =>
  sprite(
    60,
    50,
    [wall, "M-26 0v-26h52V0z"],
    [roof, "M-30-23l7-25h38l15 25-3 1-12-19-10 19z"],
    [wall, "M5-22l10-19 11 19z"],
    [SHADE, "M5 0v-22l10-19 11 19V0zM-26-22H5v3h-31z"],
    ["#ffffff40", "M-24-41h35M-26-35H8M-28-29H5", 1.2],
    [
      pane,
      rect(-21, -16, 7, 9) + rect(-8, -16, 7, 9) + rect(12, -14, 7, 14) + oval(15.5, -26, 2.5),
    ],
  );

/** @type {(sail: string) => Sprite} */
export const sailingBoat = (sail) =>
  flat(
    50,
    56,
    ["#ffffff55", oval(0, -2, 28, 4)],
    ["#fff", "M-22-11h46l-9 9h-32zM-2-14v-42q-13 18-18 42z"],
    [sail, "M1-14v-38q16 16 19 38zM-20-7h40l-2 2h-37z"],
  );

/** @type {(colour: string) => Sprite} */
export function grandstand(colour) {
  const rows = (/** @type {number} */ shift, lift = 0) =>
    times(4, (row) => `M${-82 + shift + (row % 2) * 4} ${-17 - row * 9 - lift}H84`).join("");
  const shirts = ["#f2493f", "#ffd23f", "#49a5ff", "#fff"];
  return sprite(
    188,
    84,
    ["#3a3d4d", rect(-90, -56, 180, 56)],
    ["#6c7187", "M-88-13H88M-88-22H88M-88-31H88M-88-40H88", 2],
    ...shirts.map((shirt, i) => /** @type {Part} */ ([shirt, rows(i * 8), 6, "0 32"])),
    ["#efc29b", rows(0, 4), 3.6, "0 8"],
    ["#f6f3ea", `${rect(-92, -11, 184, 11)}M-94-50l6-22H88l6 22z`],
    [
      colour,
      times(6, (i) => `M${i * 34.2 - 94}-50l${6 - i * 2.2}-22h16l${i * 2.2 - 5} 22z`).join(""),
    ],
    [colour, "M-86-5.5H88", 5, "24 13"],
    [SHADE, rect(-90, -50, 180, 6)],
    ["#e9ebee", "M-90 0v-50M90 0v-50M-86-72v-12M0-72v-12M80-72v-12", 2],
    ["#ffd23f", "M-85-85l13 4-13 4zM1-85l13 4-13 4zM81-85l13 4-13 4z"],
  );
}
