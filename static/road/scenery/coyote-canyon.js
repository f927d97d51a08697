/** The desert: red mesas, cactuses and a ghost town. */

import { oval, rect } from "../draw.js";
import { flat, grandstand, rock, SHADE, sprite } from "./common.js";

const mesa = sprite(
  170,
  112,
  ["#d0713c", "M-85-2l26-36H56L85-2Q0 12-85-2"],
  ["#b8492b", "M-60-34l7-58 30-12 52 2 22 12 7 56-30 8-46 1z"],
  ["#8c3224", "M22-82l29-8 7 56 27 32-44 6-13-30zM-24-80l6 55-8-2z"],
  ["#e8915477", "M-55-70l32 8 46-1 30-7M-57-52l34 9 48-1 30-8", 4],
  ["#f0a863", "M-53-92l18-15 40-5 30 6 16 16-29 9-46 1z"],
  ["#7f9a4a", oval(-16, -97, 7, 3) + oval(18, -99, 5, 2.5)],
);

const butte = sprite(
  76,
  104,
  ["#d0713c", "M-38-1l18-28h40L38-1Q0 8-38-1"],
  ["#b8492b", "M-21-26l3-66 9-4 3 22 5-1 2-27 15 2 5 74-20 5z"],
  ["#8c3224", "M9-101l7 1 5 74L38-1 14 3z"],
  ["#e8915477", "M-19-44l18 4 20-4M-18-60l17 3 18-3", 3],
  ["#f0a863", oval(8, -101, 8, 3) + oval(-13, -93, 5, 3)],
);

const arch = sprite(
  120,
  80,
  ["#b8492b", "M-60 0l9-48Q-36-82 6-80T52-44L60 0H30Q30-52 0-52T-28 0z"],
  ["#8c3224", "M-28 0q0-52 28-52-18 10-18 50zM44-60l8 16L60 0H46z"],
  ["#f0a863", "M-46-54Q-30-78 6-77q20 1 30 11", 5],
);

const SAGUARO = "M0-3v-42M-1-17q-12 0-12-9v-9M1-23q11 0 11-8v-8";
const saguaro = sprite(
  32,
  50,
  ["#2f6f45", SAGUARO, 8],
  ["#69ad62", "M-1.5-5v-40M-14-26v-9M11-31v-8", 2],
);
const pricklyPear = sprite(
  26,
  24,
  ["#4b9155", oval(0, -7, 6, 8) + oval(-8, -15, 5, 6) + oval(7, -17, 5, 7)],
  ["#f0508a", oval(-9, -22, 2.2) + oval(9, -24, 2.2)],
);
const scrub = flat(20, 12, ["#94853f", "M0 0l-9-7M0 0l-4-11M0 0l3-12M0 0l9-8", 2]);

/** @type {(boards: string) => import("../types.js").Sprite} */
const store = (boards) =>
  sprite(
    62,
    62,
    [boards, "M-28 0v-52h12v-9h32v9h12V0z"],
    [SHADE, "M-28-44h56M-28-36h56M-28-21h56", 2],
    ["#fbe9c4", rect(-14, -55, 28, 10)],
    ["#3d2a26", rect(-6, -18, 12, 18) + rect(-22, -17, 10, 10) + rect(12, -17, 10, 10)],
    ["#6b4028", `M-28-31h56l4 9h-64z${rect(-31, -22, 3, 22)}${rect(28, -22, 3, 22)}`],
  );

/** @type {(silk: string) => import("../types.js").Sprite} */
const balloon = (silk) =>
  flat(
    56,
    96,
    [SHADE, oval(8, -3, 16, 4)],
    ["#6b4028", "M-7-36l3 12M7-36L4-24", 1.2],
    ["#8a5a3c", rect(-5, -25, 10, 9)],
    [silk, "M-7-36C-44-62-28-96 0-96S44-62 7-36z"],
    ["#fff3dc", "M-4-36C-26-62-18-96 0-96S26-62 4-36z"],
    ["#ffc233", "M-1-36C-10-62-7-96 0-96S10-62 1-36z"],
  );

const waterTower = sprite(
  46,
  86,
  ["#6b4028", "M-17 0l5-44M17 0l-5-44M-16-6l29-32M16-6l-29-32", 3],
  ["#b07a4a", "M-19-72h38v28q-19 6-38 0z"],
  [SHADE, "M8-72h11v28l-11 3z"],
  ["#56301f", "M-23-70L0-86l23 16q-23 5-46 0M-19-54q19 5 38 0v2q-19 5-38 0"],
);

/** @type {import("../types.js").Theme} */
export const theme = {
  ground: "#eeb56d",
  verge: "#dd9354",
  runOff: "#dd9354",
  kerb: "#12959c",
  asphalt: "#615a64",
  ink: "#7a2a1e",
  plaque: [1290, 675],
  paddock: [830, 672],
  build(land) {
    land.mottle("#f5c886", "#e6a35d90");
    land.paint(["#d9854830", land.circuit, 290], ["#cf743c30", land.circuit, 230]);
    land.strew("#c47d4070", "q12-6 24 0t24 0", 150, 1.6);
    land.strew("#a8603877", "h1", 600, 3);
    land.place(mesa, 545, 85, 1.25);
    land.place(mesa, 860, 400, 1);
    land.place(arch, 290, 610, 1.1);
    land.place(butte, 265, 450, 1.3);
    land.place(balloon("#12959c"), 255, 290, 1.15);
    land.place(balloon("#e5423d"), 885, 255, 1.2);
    land.place(butte, 545, 280, 1);
    land.place(mesa, 1570, 420, 0.8);
    land.place(grandstand("#12959c"), 1330, 440, 0.9);
    land.place(waterTower, 1020, 670);
    for (const [i, boards] of ["#b5563c", "#4f9a96", "#d9a441"].entries()) {
      land.place(store(boards), 785 + i * 68, 575);
    }
    land.scatter([butte, mesa], 7, { scale: 0.62 });
    land.scatter([saguaro], 34, { spacing: 1.2 });
    land.scatter([rock("#c2603a"), pricklyPear, scrub, scrub], 90, { spacing: 1.4 });
  },
};
