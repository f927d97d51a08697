/** High mountains in winter: peaks, firs, chalets and a frozen lake. */

import { oval, rect } from "../draw.js";
import { blob, grandstand, house, pointed, rock, sprite } from "./common.js";

const peak = pointed(
  180,
  140,
  ["#8fa6c9", "M-90 0l38-78 14 12L-4-140l36 66 14-14L90 0Q0 12-90 0"],
  ["#5f77a6", "M-4-140l36 66 14-14L90 0 14 6 0-40l10-34zM-52-78l14 12-6 40-10-22z"],
  [
    "#fff",
    "M-4-140l14 66-14-12-8 18-10-14-14 12zM-52-78l-2 28-6-8-8 12zM-90 0q30-16 60-6t50 0 70 6Q0 14-90 0",
  ],
  ["#cfe0f7", "M-4-140l32 60-10-4-8 10zM46-88l14 28-10-4-6 8z"],
);

/** @type {(needles: string) => import("../types.js").Sprite} */
const fir = (needles) =>
  sprite(
    36,
    58,
    [needles, "M0-58l11 20h-4l9 16h-5l8 16H2v6h-4v-6h-17l8-16h-5l9-16h-4z"],
    ["#0c2b3a45", "M0-58l11 20h-4l9 16h-5l8 16H1z"],
    ["#fff", "M0-58l7 13-7-2-8 4zM-7-38l9 1 7 7-9-2-13 5zM-11-22l12 2 9 7-10-2-16 4z"],
  );

const snowman = sprite(
  26,
  40,
  ["#b9cfea", oval(1, -10, 12, 11) + oval(1, -26, 8)],
  ["#fff", oval(-1, -11, 10) + oval(-0.5, -27, 7)],
  ["#e5423d", "M-6-20H6l3 7", 3],
  [
    "#2b3045",
    `${rect(-5, -41, 10, 8)}${rect(-8, -34, 16, 2)}${oval(-3, -28, 1)}${oval(2, -28, 1)}`,
  ],
);

/** @type {(coat: string) => import("../types.js").Sprite} */
const skater = (coat) =>
  sprite(
    18,
    26,
    ["#2b3045", "M0-1v-9l-9 3", 2.5],
    [coat, "M0-10l3-7m-8-1l8 1 7 3", 4],
    ["#efc29b", oval(5, -23, 3.4)],
  );

/** @type {import("../types.js").Theme} */
export const theme = {
  ground: "#edf4fc",
  verge: "#fff",
  runOff: "#fff",
  kerb: "#2277dd",
  asphalt: "#57637a",
  ink: "#1c4278",
  plaque: [1270, 690],
  paddock: [800, 668],
  build(land) {
    land.mottle("#dce9f8", "#fff");
    land.paint(["#b5cfee45", land.circuit, 230]);
    land.strew("#b9cfea", "q14-7 30 0", 170, 2);
    const lake = blob(225, 570, 340, 560, 460, 620, 630, 580, 640, 700, 420, 715, 230, 700);
    land.paint(
      ["#b5d3f0", lake, 18],
      ["#fff", lake, 9],
      ["#7fcdec", lake],
      [land.glow("#dcf7ff"), oval(410, 645, 210, 56)],
      ["#fffc", "M250 610l40 22 36-8 30 30m-66-22l-8 40M610 630l-46 14-22 30m22-30l-34-20", 1.6],
      ["#fff8", oval(420, 660, 44, 15) + oval(490, 652, 28, 11), 1.2],
    );
    const ice = land.area(lake);
    land.reserve(land.area(lake, 22));
    land.place(peak, 520, 80, 1.2);
    land.place(peak, 1030, 80, 1.2);
    land.place(peak, 760, 540, 0.95);
    land.place(peak, 1270, 340, 0.7);
    land.place(grandstand("#2277dd"), 1270, 610, 0.8);
    const chalet = house("#a8683c", "#fff", "#ffe08a");
    for (const [x, y] of [
      [270, 500],
      [255, 400],
      [1270, 470],
      [1570, 490],
    ]) {
      land.place(chalet, x, y, 1.15);
    }
    land.place(snowman, 330, 540);
    land.place(snowman, 1490, 465);
    land.scatter([skater("#e5423d"), skater("#f5a623"), skater("#7b4fd0")], 9, {
      on: ice,
      spacing: 2,
    });
    land.scatter([fir("#23695c"), fir("#2f7f6a"), fir("#1d5560")], 150, {
      spacing: 0.55,
      scale: 0.95,
    });
    land.scatter([rock("#9fb3d1")], 20, { scale: 0.8 });
  },
};
