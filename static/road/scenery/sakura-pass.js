/** Japan in spring: cherry trees, a pagoda, shrine gates and a snowy cone. */

import { oval, rect, times } from "../draw.js";
import { blob, grandstand, house, pointed, rock, SHADE, sprite, tree } from "./common.js";

const VERMILION = "#dc3a26";
const TILES = "#39445a";

const mountain = pointed(
  240,
  130,
  ["#6f86bd", "M-120-4Q-52-50-20-124l14 3 10-4 16 1Q52-50 120-4 0 14-120-4"],
  [
    "#fff",
    "M-20-124l14 3 10-4 16 1q10 24 24 44l-16-6-6 14-13-13-11 17-10-17-14 12-3-13-15 6q14-20 24-44",
  ],
  [SHADE, "M8-125l12 1Q52-50 120-4 80 2 40 4 20-60 8-125"],
  ["#fffd", "M-104-30h56M-84-20h64M50-46h50M70-36h40", 9],
);

const pagoda = sprite(
  96,
  160,
  ["#b9b4a8", rect(-36, -8, 72, 8)],
  ...times(4, (floor) => {
    const [half, foot] = [27 - floor * 4, -8 - floor * 31];
    return /** @type {import("../types.js").Part[]} */ ([
      [VERMILION, rect(-half, foot - 22, 2 * half, 22)],
      ["#fff3dc", `M${5 - half} ${foot - 9}h${2 * half - 8}`, 10, "8 4"],
      [TILES, `M${-half - 21} ${foot - 24}q20 2 30-12H${half - 9}q10 14 30 12l-6 7H${-half - 15}z`],
    ]);
  }).flat(),
  ["#f2c14e", "M0-137v-22M-5-143H5M-4-149h8", 2.6],
);

const torii = sprite(
  64,
  56,
  [VERMILION, "M-18-2l2-44M18-2l-2-44M-25-35h50M-27-47h54M0-36v-10", 5.5],
  ["#24252d", "M-32-55q32 7 64 0l-2 6q-30 4-60 0zM-22 0v-7h8v7zM14 0v-7h8v7z"],
);

const lantern = sprite(
  18,
  30,
  ["#a9aca8", `M-7 0l4-4v-9h-4v-10H7v10H3v9l4 4zM-10-22L0-31l10 9z`],
  ["#ffe08a", rect(-3, -21, 6, 6)],
);

const blossom = [
  tree("#dd74a2", "#f7a6c6", "#ffdfeb"),
  tree("#e892b6", "#fcc6db", "#fff2f7"),
  tree("#cf5f94", "#f08fb8", "#ffcfe2"),
];

/** @type {import("../types.js").Theme} */
export const theme = {
  ground: "#7db27a",
  verge: "#d8d5c2",
  runOff: "#d8d5c2",
  kerb: VERMILION,
  asphalt: "#5b6070",
  ink: "#7c1f3a",
  plaque: [900, 290],
  paddock: [620, 250],
  build(land) {
    land.mottle("#8fc086", "#6aa470");
    const pond = blob(30, 420, 180, 415, 300, 450, 470, 455, 480, 510, 300, 520, 160, 560, 20, 550);
    land.paint(
      ["#5d8f6a", pond, 18],
      ["#b9b9b0", pond, 11, "0 12"],
      ["#4aa5c4", pond],
      [land.glow("#a5e3ea"), oval(200, 485, 170, 50)],
    );
    const water = land.area(pond);
    land.reserve(land.area(pond, 26));
    land.strew("#ff7a33", "q6-5 13 0l4-3v6l-4-3q-7 5-13 0", 330, 0, water);
    land.strew("#ffd6e6", "l2-1", 1100, 3.4);
    land.place(mountain, 1150, 850, 1.05);
    land.place(pagoda, 1370, 300, 1.2);
    land.place(torii, 130, 470, 1.3);
    land.place(grandstand(VERMILION), 370, 235, 0.85);
    land.place(torii, 1160, 560, 1);
    land.place(torii, 1160, 640, 1.15);
    const teahouse = house("#f6ecd6", TILES, "#8a5a3c");
    land.place(teahouse, 840, 520, 1.25);
    land.place(teahouse, 700, 690, 1.15);
    land.place(teahouse, 1160, 240, 1.15);
    land.scatter([...blossom, ...blossom, tree("#2a6149", "#3c7f58", "#6aa870")], 130, {
      spacing: 0.6,
      scale: 1.1,
    });
    land.scatter([lantern, rock("#a9aca8")], 26, { scale: 0.9 });
  },
};
