/** A harbour town at dusk: lit windows, a big wheel, yachts and a lighthouse. */

import { oval, rect, times } from "../draw.js";
import { outside } from "../landscape.js";
import { flat, grandstand, palm, SHADE, sailingBoat, sprite, tree } from "./common.js";

const LIT = "#ffe08a";

/** @type {(wall: string, roof: string, floors: number) => import("../types.js").Sprite} */
function townHouse(wall, roof, floors) {
  const top = -8 - floors * 13;
  const windows = times(floors, (floor) => `M-17 ${-11 - floor * 13}h30`).join("");
  return sprite(
    48,
    14 - top,
    [wall, rect(-23, top, 46, -top)],
    [SHADE, rect(15, top, 8, -top)],
    [roof, `M-25 ${top}l6-14h38l6 14z`],
    ["#fff4", `M-25 ${top}h50`, 1.5],
    ["#3b3563", windows, 8, "6 4.5"],
    [LIT, windows, 8, floors % 2 ? "6 15" : "6 4.5 6 20"],
  );
}

const town = [
  townHouse("#f0a884", "#9c4a4f", 3),
  townHouse("#f6d7a8", "#b4584a", 2),
  townHouse("#d98ca3", "#5b4a86", 4),
  townHouse("#9fb6dd", "#454a7d", 3),
  townHouse("#f3e4d4", "#9c4a4f", 2),
];

const rim = times(12, (i) => [
  62 * Math.cos((i * Math.PI) / 6),
  62 * Math.sin((i * Math.PI) / 6) - 86,
]);
const bigWheel = sprite(
  140,
  152,
  ["#ff7ac833", oval(0, -86, 62), 14],
  ["#f8e8ff", rim.map(([x, y]) => `M0-86L${x} ${y}`).join("") + oval(0, -86, 34), 1.5],
  ["#ff8fd0", oval(0, -86, 62), 4],
  ["#fff", "M-30-2L0-86 30-2M-38-2h76", 5],
  ["#5de0e6", rim.map(([x, y], i) => (i % 2 ? oval(x, y + 4, 8, 7) : "")).join("")],
  [LIT, rim.map(([x, y], i) => (i % 2 ? "" : oval(x, y + 4, 8, 7))).join("") + oval(0, -86, 8)],
);

const lighthouse = sprite(
  76,
  132,
  ["#ffe08a38", "M0-110l-110-22v44zM0-110l110-22v44z"],
  ["#565076", "M-38 0l8-14 22-8 30 5L38 0q-38 10-76 0"],
  ["#fff5ea", "M-17-10l6-90h22l6 90q-17 6-34 0"],
  ["#e5423d", "M-15.5-30l1.2-18h28.6l1.2 18zM-13-66l1.2-18h23.6l1.2 18zM-13-118l13-14 13 14z"],
  [SHADE, "M5-100h6l6 90-10 3z"],
  [LIT, rect(-9, -118, 18, 16)],
  ["#2c2850", "M-15-101h30M0-104v-13", 3],
);

const yacht = flat(
  112,
  42,
  ["#ffe08a40", "M-40 4h70M-24 10h40", 3],
  ["#f7f5ff", "M-54-15H56L40 0h-90zM-40-15l5-13h52l18 13zM-26-28l5-10H2l10 10z"],
  ["#27356b", "M-50-4h94l-4 4h-90zM-14-38l-4-7h3l6 7z"],
  [LIT, "M-31-22h48M-18-33H2", 4.5, "8 3"],
  ["#27356b", "M-36-10h70", 3, "0 11"],
);

/** @type {(hull: string) => import("../types.js").Sprite} */
const launch = (hull) =>
  flat(
    44,
    22,
    [hull, "M-21-9h43l-8 9h-32z"],
    ["#fff", "M-12-9v-11h15l6 11z"],
    [LIT, rect(-8, -17, 10, 5)],
    ["#fff5", "M-24 2h44", 2],
  );

/** @type {import("../types.js").Theme} */
export const theme = {
  ground: "#1d4e8f",
  verge: "#c9b3b4",
  runOff: "#c9b3b4",
  kerb: "#e5423d",
  asphalt: "#585a72",
  ink: "#2a2560",
  plaque: [960, 895],
  paddock: [490, 268],
  build(land) {
    const { circuit } = land;
    land.paint(
      [land.glow("#ff8f70c0"), oval(1000, 960, 520, 380)],
      [land.glow("#35b6d8a0"), oval(900, 520, 380, 240)],
    );
    land.strew("#ffffff38", "h22m-12 6h18", 260, 2);
    land.strew("#ffd98a90", "h14", 150, 2);
    land.paint(
      ["#12306655", circuit, 226],
      ["#5c4f7c", circuit, 204],
      ["#9d8aa8", circuit, 196],
      ["#8a7ba0", circuit],
    );
    const sea = outside(land.area(circuit, 132));
    land.reserve(outside(land.area(circuit, 76)));
    land.strew("#ffffff1c", "h12v7h-12z", 700, 0, land.area(circuit));
    land.place(grandstand("#e5423d"), 820, 255, 0.74);
    land.place(grandstand("#2a82f5"), 960, 255, 0.74);
    land.place(bigWheel, 1335, 310, 1.2);
    land.place(lighthouse, 1185, 850, 1.1);
    land.place(yacht, 900, 540, 1.35);
    land.place(yacht, 1040, 640, 1.1);
    land.place(yacht, 70, 470, 0.9);
    land.scatter([sailingBoat("#ff8fd0"), sailingBoat(LIT)], 7, { on: sea, spacing: 1.4 });
    land.scatter([launch("#e5423d"), launch("#2fbfa8")], 9, { on: sea, spacing: 1.8 });
    land.scatter(town, 60, { spacing: 0.65, scale: 1.05 });
    const lamp = flat(
      10,
      30,
      [land.glow("#ffd98ab0"), oval(0, -22, 30)],
      ["#2c2850", "M0 0v-24", 2.4],
      ["#fff6d0", oval(0, -26, 4.5)],
    );
    const green = [palm("#1f6b62", "#35a07f"), tree("#1f5a5a", "#2f7f6c", "#5cb088")];
    land.scatter(green, 26, { scale: 0.75 });
    land.scatter([lamp], 44, { spacing: 1.5 });
  },
};
