/** Farmland. */

import { times } from "../draw.js";

/**
 * Plant a field in rows, which run right from `x`, `y` and climb by `slope`.
 * @param {import("../landscape.js").Landscape} land
 * @param {{x: number, y: number, length: number, slope: number, soil: string}} field
 * @param {[dark: string, light: string][]} crops one for each pair of rows
 */
export function plant(land, { x, y, length, slope, soil }, crops) {
  const run = `l${length} ${-length * slope}`;
  const plot = `M${x} ${y}${run}v${crops.length * 26}l${-length} ${length * slope}z`;
  land.paint(["#0002", plot, 20], [soil, plot, 14], [soil, plot]);
  for (const [index, [dark, light]] of crops.entries()) {
    const rows = (/** @type {number} */ lift) =>
      times(2, (row) => `M${x + 2} ${y + 7 + index * 26 + row * 12 - lift}${run}`).join("");
    land.paint([dark, rows(0), 9.5, "0 6"], [light, rows(2), 4.5, "0 6"]);
  }
  land.reserve(land.area(plot, 30));
}
