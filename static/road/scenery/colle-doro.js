/** The hills of Italy: vineyards, cypresses and a village round its bell tower. */

import { oval, rect } from "../draw.js";
import { grandstand, house, SHADE, sprite, tree } from "./common.js";
import { plant } from "./fields.js";

const TERRACOTTA = "#c4552f";
/** @type {Record<string, [string, string]>} */
const { vines, sunflowers, lavender } = {
  vines: ["#3f7230", "#7fb048"],
  sunflowers: ["#f7c318", "#7a4a1c"],
  lavender: ["#7758b5", "#b39ae0"],
};

const cypress = sprite(
  18,
  60,
  ["#2c5a35", "M0-60Q13-26 7-4H-7Q-13-26 0-60"],
  ["#4f8442", "M0-60Q-1-26-3-6h-4Q-13-26 0-60"],
);

const church = sprite(
  130,
  140,
  ["#f3dfb8", `${rect(-62, -46, 88, 46)}${rect(-40, -66, 44, 22)}${rect(32, -118, 28, 118)}`],
  [TERRACOTTA, "M-66-44l10-14h76l10 14zM-42-66q0-36 24-38 24 2 24 38zM28-118l18-22 18 22z"],
  ["#fff3dc", "M-18-102v36M-18-102q-13 12-12 36M-18-102q13 12 12 36M-18-104v-9", 1.8],
  [SHADE, rect(51, -118, 9, 118) + rect(14, -44, 12, 44)],
  [
    "#5b3a2a",
    "M-26 0v-18a8 8 0 0 1 16 0V0zM38-94v-12a6 6 0 0 1 12 0v12zM-52-14v-14a4 4 0 0 1 8 0v14zM0-14v-14a4 4 0 0 1 8 0v14z",
  ],
  ["#fff", oval(44, -76, 6) + oval(-18, -35, 4)],
);

const bale = sprite(
  22,
  16,
  ["#c9962f", "M-3-8h6", 15],
  ["#f5d778", oval(-4, -8, 7)],
  ["#c9962f", oval(-4, -8, 3), 1.2],
);

/** @type {import("../types.js").Theme} */
export const theme = {
  ground: "#dcc062",
  verge: "#a9b85c",
  runOff: "#a9b85c",
  kerb: "#d42f2f",
  asphalt: "#625f68",
  ink: "#5c1f33",
  plaque: [1010, 290],
  paddock: [740, 240],
  build(land) {
    land.mottle("#e8d27a", "#bdb857b0");
    land.strew("#b8963a", "l1-6m3 6l2-7", 520, 1.3);
    const soil = "#b9854c";
    plant(land, { x: 10, y: 420, length: 290, slope: 0, soil }, [vines, vines, vines, vines]);
    plant(land, { x: 1270, y: 425, length: 370, slope: 0, soil }, [
      sunflowers,
      sunflowers,
      vines,
      vines,
    ]);
    plant(land, { x: 985, y: 640, length: 330, slope: 0, soil }, [vines, vines, vines, vines]);
    plant(land, { x: 215, y: 690, length: 300, slope: 0, soil }, [lavender, lavender]);
    plant(land, { x: 640, y: 850, length: 200, slope: 0, soil }, [vines, vines, vines]);
    land.place(church, 1000, 470, 1.25);
    land.place(grandstand("#1f8a4c"), 1290, 225, 0.8);
    const walls = ["#f3dfb8", "#eeb877", "#f6cfae"];
    const village = [
      [430, 230],
      [360, 215],
      [520, 330],
      [535, 420],
      [520, 510],
      [985, 575],
      [1055, 585],
    ];
    for (const [i, [x, y]] of village.entries()) {
      land.place(house(walls[i % 3], TERRACOTTA, "#3f6b48"), x, y, 1.05);
    }
    land.scatter([cypress], 70, { spacing: 0.9 });
    land.scatter([tree("#66804a", "#8ba362", "#bcc98f")], 40, { scale: 0.8 });
    land.scatter([bale], 20, { spacing: 1.4 });
  },
};
