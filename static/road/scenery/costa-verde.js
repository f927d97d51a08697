/** The coast of Brazil: a bay, a beach, granite domes and rainforest. */

import { oval, rect } from "../draw.js";
import { outside } from "../landscape.js";
import { flat, grandstand, palm, SHADE, sailingBoat, sprite, tree } from "./common.js";

const domes = flat(
  210,
  150,
  ["#8d8490", "M0-4Q14-150 52-150T105-4zM-105-4q20-76 50-76T4-4z"],
  ["#665f73", "M58-149Q92-140 105-4H66q10-90-8-145M-50-80Q-20-74 4-4h-36q0-50-18-76"],
  ["#b5adb2", "M22-70q6-50 22-68M-88-36q10-26 24-36", 4],
  [
    "#1f7a45",
    "M-105 0q0-26 26-22 14-16 34-4 20-12 38 0 18-22 40-8 24-12 36 6 34-4 36 28Q0 12-105 0",
  ],
  ["#2b2b30", "M-54-82Q0-100 50-150M0-109v6", 1.4],
  ["#ffd23f", rect(-7, -104, 14, 10)],
);

/** @type {(cloth: string) => import("../types.js").Sprite} */
const parasol = (cloth) =>
  sprite(
    32,
    30,
    ["#fff", "M4-3h16l-3 6H1z"],
    ["#7a5a3a", "M0-1v-20", 2],
    [cloth, "M-16-17q3-13 16-13t16 13q-16 4-32 0"],
    ["#fff", "M-6-15q0-11 6-15 6 4 6 15z"],
  );

/** @type {(wall: string) => import("../types.js").Sprite} */
const cottage = (wall) =>
  sprite(
    40,
    38,
    [wall, rect(-18, -27, 36, 27)],
    [SHADE, rect(11, -27, 7, 27)],
    ["#c95a35", "M-21-26l6-11h30l6 11z"],
    ["#fff", rect(-13, -19, 8, 9) + rect(0, -19, 8, 19)],
  );

const forest = [
  tree("#12603a", "#1f8746", "#52b558"),
  tree("#176e3a", "#38a043", "#86d05a"),
  palm("#156b45", "#4cbb63"),
  tree("#0f5540", "#19774f", "#3fa56a"),
];

/** @type {import("../types.js").Theme} */
export const theme = {
  ground: "#3c9e50",
  verge: "#f1dfa6",
  runOff: "#f1dfa6",
  kerb: "#12934a",
  asphalt: "#5d606d",
  ink: "#0d4f6b",
  plaque: [700, 610],
  paddock: [980, 700],
  build(land) {
    land.mottle("#4fb058", "#2f8c4a");
    const bay = "M-60-60H500Q470 60 440 170T330 350 120 420-60 540z";
    land.paint(
      ["#f7e6b0", bay, 190],
      ["#e8cf92", bay, 52],
      ["#fff", bay, 30],
      ["#62dcd2", bay, 18],
      ["#35c2cf", bay],
      [land.glow("#0f6fbd"), oval(0, 0, 520, 500)],
    );
    const sea = land.area(bay);
    land.strew("#ffffff90", "q6-6 12 0t12 0", 420, 2, sea);
    land.place(domes, 130, 110, 1.05);
    land.place(sailingBoat("#ffd23f"), 340, 110);
    land.place(sailingBoat("#f2493f"), 260, 260, 1.1);
    land.place(sailingBoat("#12934a"), 90, 320, 0.9);
    const pitch = land.site.claim(1330, 520, 190, 124);
    const [x, y] = [pitch.x - 85, pitch.y - 52];
    const lines = `${rect(x, y, 170, 104)}m85 0v104${oval(pitch.x, pitch.y, 18)}${rect(x, y + 28, 24, 48)}${rect(x + 146, y + 28, 24, 48)}`;
    land.paint(
      ["#6cc95e", rect(x - 8, y - 8, 186, 120)],
      ["#fff2", `M${x} ${pitch.y}h170`, 104, "17 17"],
      ["#fff", lines, 2],
    );
    land.place(grandstand("#12934a"), 1250, 660, 0.95);
    for (const [i, wall] of [
      "#ffd23f",
      "#f2708a",
      "#49b5ff",
      "#ff9a3c",
      "#b58be8",
      "#fff3dc",
      "#3fd0b0",
    ].entries()) {
      land.place(cottage(wall), 700 + (i % 3) * 44, 250 + Math.floor(i / 3) * 44, 1.1);
    }
    const [inland, wet] = [outside(land.area(bay, 90)), land.area(bay, 34)];
    land.scatter([parasol("#f2493f"), parasol("#2a82f5"), forest[2]], 24, {
      on: (x, y) => !wet(x, y) && !inland(x, y),
    });
    land.scatter([...forest, ...forest, ...forest, tree("#c99512", "#f5c623", "#ffe97a")], 210, {
      on: inland,
      spacing: 0.55,
      scale: 1.2,
    });
  },
};
