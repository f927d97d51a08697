/** A volcanic island: lava, black rock and a warm sea. */

import { oval } from "../draw.js";
import { outside } from "../landscape.js";
import { blob, grandstand, palm, pointed, rock, sailingBoat, sprite } from "./common.js";

const LAVA = "#ff5a1f";
const CORE = "#ffd23f";
const FLOWS =
  "M-14-158q-12 40-34 62t-26 70M8-156q4 50 26 74T52 0M30-88q34 14 58 62M-4-156q-4 40-2 66";

const volcano = pointed(
  330,
  250,
  ["#6b4a56", "M-165-14Q-70-70-38-166h76Q70-70 165-14 90 14 0 12T-165-14"],
  [
    "#3d2a3c",
    "M14-160l24-6Q70-70 165-14 110 8 50 11 30-70 14-160M-30-150q-20 100-66 150l30 5q26-70 36-155",
  ],
  ["#8d6468", "M-38-166Q-70-70-165-14l26 8q76-60 101-160"],
  [`${LAVA}45`, FLOWS, 20],
  [LAVA, FLOWS, 9],
  [CORE, FLOWS, 2.6],
  ["#2b1d2c", oval(0, -166, 40, 13)],
  [LAVA, oval(0, -165, 33, 9)],
  ["#8b7a88d0", oval(14, -204, 24, 17) + oval(44, -222, 32, 21) + oval(86, -230, 30, 18)],
  ["#c5b4b8b0", oval(8, -209, 15, 10) + oval(38, -229, 21, 12) + oval(82, -236, 18, 10)],
  [CORE, `${oval(0, -165, 20, 5)}M-12-166l-8-26 14 14 5-28 7 27 14-15-8 28z`],
  [CORE, "M-32-196h0M-20-214h0M34-190h0M-44-180h0M-6-222h0", 5],
);

const spires = sprite(
  44,
  52,
  ["#6b5566", "M-22 0l4-28 8-4 2 8 3-24 11-4 5 30 7-2L22 0z"],
  ["#2f2233", "M1-50l5-2 5 30 7-2L22 0H3zM-13-30l3-2 3 32h-6z"],
  ["#ff8a4c", "M-21-2l3-25M-8-24l3-23", 1.4],
);

const hut = sprite(
  50,
  48,
  ["#a8683c", "M-17 0v-20h34V0z"],
  ["#e2b765", "M-25-16L0-48l25 32q-25 8-50 0"],
  ["#b58740", "M0-48l25 32-17 4z"],
  [CORE, "M-5 0v-11H5V0z"],
);

/** @type {import("../types.js").Theme} */
export const theme = {
  ground: "#0c7686",
  verge: "#a08a86",
  runOff: "#a08a86",
  kerb: "#ff6a1f",
  asphalt: "#605e6c",
  ink: "#7d1f1a",
  plaque: [770, 240],
  paddock: [490, 660],
  build(land) {
    const { circuit } = land;
    land.strew("#ffffff40", "q6-6 12 0t12 0", 240, 2);
    land.paint(
      ["#2fb5ae70", circuit, 330],
      ["#4fd0bf", circuit, 272],
      ["#e8fff8", circuit, 240],
      ["#33283a", circuit, 230],
      ["#473446", circuit],
    );
    land.paint(["#e8fff8", "M940 700V770", 140], ["#33283a", "M940 440V770", 130]);
    const sea = outside(land.area(circuit, 165));
    const ashore = land.area(circuit, 100);
    land.reserve(outside(ashore));
    land.strew("#2b1d2c80", "l12-5 14 3 3 8-16 4z", 330, 0, ashore);
    land.strew("#ff6a1f90", "l8 3 5-5 9 4", 170, 1.5, ashore);
    const pool = blob(
      235,
      520,
      330,
      500,
      520,
      520,
      690,
      470,
      720,
      560,
      620,
      560,
      560,
      604,
      440,
      570,
      330,
      610,
    );
    const river =
      "M935 478l12 40-16 46 18 50-14 60 12 52-8 40M931 564l-14 20M949 614l14 30M935 674l-18 44 6 50";
    const rift =
      "M1120 310l60 46-8 60 30 50-24 70 18 60-50 70M1180 356l60-16 30 14M1172 416l-30 20M1202 466l36 24M1178 536l-44 14M1196 596l60 40 50 40M1146 666l-6 44";
    land.paint(
      [land.glow("#ff5a1fb0"), oval(460, 480, 330, 280)],
      [land.glow("#ff5a1f90"), oval(1175, 500, 150, 230)],
      ["#2b1d2c", pool, 16],
      ["#c42b16", pool, 7],
      [LAVA, pool],
      [land.glow(CORE), oval(470, 548, 220, 40)],
      ["#a82414", river + rift, 15],
      [LAVA, river + rift, 8],
      [CORE, river + rift, 2.2],
    );
    land.reserve(land.area(pool + river + rift, 28));
    land.strew("#6e1c16", "l7-3 7 2 1 4-9 2z", 900, 0, land.area(pool));
    land.place(volcano, 450, 385, 1.3);
    land.place(grandstand("#ff6a1f"), 1130, 250, 0.8);
    land.place(hut, 1330, 250);
    land.place(hut, 1390, 240, 0.9);
    land.scatter([sailingBoat("#ff6a1f"), sailingBoat(CORE)], 6, {
      on: sea,
      spacing: 2,
      scale: 0.85,
    });
    land.scatter([spires], 9);
    land.scatter([palm("#1d7a4f", "#4cbb63"), palm("#2a6f3f", "#8cc74a")], 42, { spacing: 0.7 });
    land.scatter([rock("#6b5566")], 36, { scale: 0.85 });
  },
};
