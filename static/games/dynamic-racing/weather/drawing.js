/** The weather on the board: the sky over the land, the sectors on the road, and a token at each corner. */

import { svg } from "../../../lib/dom.js";
import { freshId, groupAt, label, oval, path, rect, times, wrap } from "../../../road/draw.js";
import { effectOf } from "./words.js";

/** @import {Road} from "../../../road/index.js" */
/** @import {Part} from "../../../road/types.js" */
/** @import {Condition, Weather} from "../types.js" */

const INK = "#17181d";
const TILE = 420;
const SPACES_BETWEEN_SIGNS = 3;

/** Shapes strewn evenly over a tile, the same on every screen. @type {(count: number, shape: (x: number, y: number) => string) => string} */
const strewn = (count, shape) =>
  times(count, (i) =>
    shape(wrap(i * 0.7549, 1) * (TILE - 40) + 20, wrap(i * 0.5698, 1) * (TILE - 40) + 4),
  ).join("");

const drops = (/** @type {number} */ count) => strewn(count, (x, y) => `M${x} ${y}l-10 30`);
const cloud = (/** @type {number} */ x, /** @type {number} */ y) =>
  oval(x, y, 105, 42) + oval(x - 25, y - 34, 52, 40) + oval(x + 38, y - 22, 44, 34);

/** @type {Record<string, {tint: string, tile: Part[]}>} */
const SKY_PAINT = {
  cloud: { tint: "#4a55683d", tile: [["#1c243326", cloud(130, 110) + cloud(300, 330)]] },
  fog: {
    tint: "#e8edf24d",
    tile: [["#ffffff30", "M50 60h190M190 170h180M60 280h130M220 370h140", 62]],
  },
  storm: {
    tint: "#1d16455c",
    tile: [["#dfe6ff80", drops(70), 3]],
  },
  snow: {
    tint: "#eaf5ff4d",
    tile: [["#ffffffe0", strewn(46, (x, y) => oval(x, y + 8, 3 + (Math.round(x) % 3)))]],
  },
  rain: { tint: "#173a6b45", tile: [["#d5ebff90", drops(44), 2.2]] },
  sun: { tint: "#ffcf4026", tile: [["#fff6c91c", "M0 0h90l330 330v90zM0 330l90 90H0z"]] },
};

/** A sign and its mark on a disc. @type {(effect: ReturnType<typeof effectOf>) => SVGElement[]} */
export function token({ sign, mark, colour }) {
  const at = mark ? "translate(-14 -26) scale(1.17)" : "translate(-19 -20) scale(1.6)";
  return [
    path(["#0005", rect(-24, -22, 54, 54), 8]),
    path([INK, rect(-27, -27, 54, 54), 10]),
    path([colour, rect(-27, -27, 54, 54), 5]),
    path([colour, rect(-27, -27, 54, 54)]),
    svg("g", { transform: at }, path([INK, sign, 2.6])),
    label(mark, 0, 16, 25, INK),
  ];
}

/** @type {(road: Road, weather: Weather, length: number) => void} */
export function drawWeather(road, weather, length) {
  const { tint, tile } = SKY_PAINT[weather.kind];
  const [id, everywhere] = [freshId(), rect(0, 0, road.size.width, road.size.height)];
  const pattern = { id, width: TILE, height: TILE, patternUnits: "userSpaceOnUse" };
  road.belowSigns.append(
    svg("pattern", pattern, tile.map(path)),
    path([tint, everywhere]),
    path([`url(#${id})`, everywhere]),
    ...weather.corners.flatMap((condition) => sector(road, condition, length)),
    ...(road.design.tokenSites ?? []).map((site, index) =>
      cornerToken(site, effectOf(weather.corners[index])),
    ),
  );
}

/** @type {(site: import("../../../road/types.js").TokenSite, effect: ReturnType<typeof effectOf>) => SVGElement} */
function cornerToken(site, effect) {
  const tie = `M${site.anchor.x} ${site.anchor.y}L${site.x} ${site.y}`;
  return svg(
    "g",
    { class: "dr-token" },
    path([INK, tie, 10]),
    path([effect.colour, tie, 5]),
    groupAt(site, ...token(effect)),
  );
}

/** A tint, edge lines and painted signs, so that it shows without colour too. @type {(road: Road, condition: Condition, length: number) => SVGElement[]} */
function sector(road, condition, length) {
  if (!condition.sector) return [];
  const { colour, sign, mark } = effectOf(condition);
  const spaces = wrap(condition.sector.end - condition.space, length);
  const { back, left, right } = road.bounds({ space: condition.space });
  const front = road.bounds({ space: condition.space + spaces }).back;
  const edges = [left + 4, right - 4].map((offset) => road.line.trace(back + 8, front - 8, offset));
  const painted = times(Math.ceil(spaces / SPACES_BETWEEN_SIGNS), (step) =>
    groupAt(
      road.pose({ space: condition.space + step * SPACES_BETWEEN_SIGNS, spot: 1 }),
      svg(
        "g",
        { transform: `translate(${mark ? -28 : -14} -14) scale(1.15)` },
        path([colour, sign, 2.6]),
      ),
      label(mark, 15, 0, 20, colour),
    ),
  );
  return [
    svg("g", { class: "dr-sector" }, [
      path([`${colour}30`, road.line.band(back + 8, front - 8, left, right)]),
      path([colour, edges.join(""), 6]),
      ...painted,
    ]),
  ];
}
