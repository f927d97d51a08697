/** Top Race's road: lanes that open and close, and three section lines. */

import { svg } from "../../lib/dom.js";
import { pgettext } from "../../lib/i18n.js";
import { easeInOut } from "../../lib/motion.js";
import { freshId, groupAt, label, oval, path, times, wrap } from "../draw.js";
import { edge, gridBox, PAINT } from "../surface.js";

const TAPER = 74;
const SECTION = "#ffd23f";

/**
 * @param {import("../types.js").Geometry} geometry
 * @param {import("../centre-line.js").CentreLine} line
 * @returns {import("../types.js").RoadDesign}
 */
export function topRaceDesign(geometry, line) {
  /** @type {Record<string, number[][]>} */
  const { spaces, stretches } = geometry;
  /** @type {Record<string, number[]>} */
  const { grid, sections } = geometry;
  const { lane_width: width, centre_lane: centre } = geometry;
  const leftOf = (/** @type {number} */ lane) => (lane - centre - 0.5) * width;

  /** @param {import("../types.js").Place} place */
  function bounds({ space = 0, lane: home = centre }) {
    const [lane, back, front] = spaces[space] ?? [home, line.length, line.length + 2 * width];
    return { back, front, left: leftOf(lane), right: leftOf(lane + 1) };
  }

  /**
   * A lane's asphalt runs on past its last space, and tapers away there.
   * @param {number} along
   */
  function edges(along) {
    const at = wrap(along, line.length);
    const index = stretches.findIndex(([, end]) => at < end);
    const [start, end, first, last] = stretches[index];
    const [before, after] = [-1, 1].map((step) => stretches[wrap(index + step, stretches.length)]);
    const [fading, coming] = [at - start, end - at].map((gap) =>
      easeInOut(Math.max(0, 1 - gap / TAPER)),
    );
    const left = Math.max(0, (first - before[2]) * fading, (first - after[2]) * coming);
    const right = Math.max(0, (before[3] - last) * fading, (after[3] - last) * coming);
    return [leftOf(first - left), leftOf(last + 1 + right)];
  }

  /** @param {string} asphalt */
  function markings(asphalt) {
    const id = freshId();
    const patches = spaces.map((_, space) => bounds({ space }));
    const open = stretches.map(([start, end, first, last]) =>
      line.band(start, end, leftOf(first), leftOf(last + 1)),
    );
    const laneLines = stretches.flatMap(([start, end, first, last]) =>
      times(last - first, (lane) => line.trace(start, end, leftOf(first + lane + 1))),
    );
    const fronts = patches.map(({ front, left, right }) => line.across(front, left, right));
    const arrows = spaces
      .filter(([lane]) => lane === centre)
      .filter((_, row) => row % 3 === 2)
      .map(([, back, front]) => line.chevron((back + front) / 2, 0));
    const sectionLines = sections.map((at) => line.across(at, ...span(at))).join("");
    const hatching = { width: 11, height: 11, patternUnits: "userSpaceOnUse" };
    return [
      svg("pattern", { id, ...hatching, patternTransform: "rotate(40)" }, [
        path(["#f6f3ea70", "M0 0h4v11H0z"]),
      ]),
      path([`url(#${id})`, line.band(0, line.length, edge(design, -1), edge(design, 1))]),
      path([asphalt, open.join("")]),
      path(["#ffffff99", [...open, ...laneLines, ...fronts].join(""), 2]),
      path(["#ffffff38", arrows.join(""), 4]),
      path([PAINT, grid.map((space) => gridBox(line, patches[space])).join(""), 3]),
      path(["#1d1b22", sectionLines, 13, "1 0"]),
      path([SECTION, sectionLines, 8, "1 0"]),
    ];
  }

  /** @type {(along: number) => [number, number]} */
  const span = (along) => [edge(design, -1, 12)(along), edge(design, 1, 12)(along)];

  /** @param {import("../site.js").Site} site */
  function signs(site) {
    const bet = pgettext("painted on the road", "BET");
    return sections.map((at, index) => {
      const [left, right] = edges(at);
      const ends = [line.pose(at, left - 46), line.pose(at, right + 46)];
      return groupAt(
        site.claimRoomiest(ends, 27),
        path(["#0004", oval(3, 5, 29)]),
        path(["#1d1b22", oval(0, 0, 29)]),
        path([SECTION, oval(0, 0, 26)]),
        label(bet, 0, -12, Math.min(13, 52 / bet.length), "#1d1b22"),
        label(index + 1, 0, 7, 30, "#1d1b22"),
      );
    });
  }

  const design = { carScale: 0.97, edges, bounds, between: () => [], markings, signs, facts: [] };
  return design;
}
