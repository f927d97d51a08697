/** The Netherlands: tulip fields, canals, windmills and gabled houses. */

import { oval, times } from "../draw.js";
import { grandstand, SHADE, sailingBoat, sprite, tree } from "./common.js";
import { plant } from "./fields.js";

/** @type {Record<string, [string, string]>} */
const { red, yellow, pink, purple, orange } = {
  red: ["#d92b35", "#ff6b62"],
  yellow: ["#f2b90f", "#ffe767"],
  pink: ["#ee6aa7", "#ffb8d9"],
  purple: ["#7f48bd", "#b98bea"],
  orange: ["#f2761b", "#ffb062"],
};

const SAILS =
  "M0-78l34-40 11 10-28 31zM0-78l40 34-10 11-31-28zM0-78l-34 40-11-10 28-31zM0-78l-40-34 10-11 31 28z";
const windmill = sprite(
  92,
  124,
  ["#6d4a3a", "M-24 0l11-74h26L24 0z"],
  ["#b5563c", "M-24 0l4-26h40L24 0z"],
  [SHADE, "M5-74h8L24 0H9z"],
  ["#2f4f45", "M-16-72q16-30 32 0zM-6 0v-15H6V0z"],
  ["#fff", "M-30-27h60", 3],
  ["#fff8e8", SAILS],
  ["#5b3a2a", SAILS, 1.6],
  ["#d92b35", oval(0, -78, 4.5)],
);

/** @type {(brick: string) => import("../types.js").Sprite} */
const gabledHouse = (brick) => {
  const front = "M-17 0v-48h5v-8h6v-9H6v9h6v8h5V0z";
  const windows = times(3, (floor) => `M-12 ${-11 - floor * 14}h25`).join("");
  return sprite(
    36,
    66,
    ["#fff", front, 2],
    [brick, front],
    ["#e8f6ff", windows, 9, "6 3"],
    ["#fff", oval(0, -54, 2.6)],
  );
};

const cow = sprite(
  32,
  22,
  ["#fff", "M-8-12H6", 12],
  ["#2b2b30", "M-10-7v6M7-7v6M12-17l2 4", 3.6],
  ["#2b2b30", oval(-6, -14, 4.5, 3.5) + oval(4, -10, 3.5, 3) + oval(13, -16, 4)],
  ["#f5b2b0", oval(15, -12, 3, 2.2)],
);

/** @type {import("../types.js").Theme} */
export const theme = {
  ground: "#86c556",
  verge: "#a6d977",
  runOff: "#a6d977",
  kerb: "#f2761b",
  asphalt: "#5c616e",
  ink: "#1d3f7d",
  plaque: [1270, 670],
  paddock: [1000, 690],
  build(land) {
    land.paint(["#ffffff14", times(16, (i) => `M0 ${i * 130}l1640-1010`).join(""), 55]);
    land.strew("#5ea33f", "l2-6 2 6 3-5", 420, 1.4);
    const soil = "#55893a";
    plant(land, { x: 830, y: 60, length: 420, slope: 0.62, soil }, [
      red,
      red,
      yellow,
      yellow,
      pink,
      pink,
      purple,
      purple,
      orange,
      orange,
    ]);
    plant(land, { x: 1130, y: 480, length: 280, slope: 0.62, soil }, [yellow, red, red]);
    plant(land, { x: 205, y: 610, length: 130, slope: 0, soil }, [pink, yellow, red, purple]);
    plant(land, { x: 205, y: 365, length: 85, slope: 0, soil }, [orange, purple, yellow, red]);
    const canal =
      "M-10 520H290q40 0 40-40V330q0-40 40-40h60M1650 560H1300q-40 0-70 10l-110 40q-30 10-60 10H760";
    const pond = oval(440, 290, 60, 30) + oval(790, 640, 70, 42);
    land.paint(
      ["#d9e8b0", canal, 38],
      ["#d9e8b0", pond, 10],
      ["#3f9fd8", canal, 28],
      ["#3f9fd8", pond],
    );
    land.reserve(land.area(pond + canal, 30));
    land.strew("#ffffff80", "q3-3 6 0t6 0", 2500, 1.6, land.area(pond));
    land.place(windmill, 265, 245, 1.2);
    land.place(windmill, 1370, 475, 1.05);
    land.place(sailingBoat("#d92b35"), 790, 620, 0.9);
    land.place(grandstand("#f2761b"), 620, 700, 0.9);
    for (const [i, brick] of ["#a8432f", "#33475e", "#c9793a", "#7a3b35", "#3f6b58"].entries()) {
      land.place(gabledHouse(brick), 380 + i * 41, 205);
    }
    land.scatter([cow], 14, { spacing: 1.5 });
    land.scatter(
      [tree("#2f7a3f", "#49a04b", "#82c866"), tree("#3f8a3a", "#68b043", "#a8d96a")],
      60,
      { spacing: 0.7, scale: 0.9 },
    );
  },
};
