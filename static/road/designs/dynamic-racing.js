/** Dynamic Racing's road: two spots a space, a racing line, and corners with speed limits. */

import { lerp } from "../../lib/geometry.js";
import { gettext, npgettext } from "../../lib/i18n.js";
import { easeInOut } from "../../lib/motion.js";
import { groupAt, label, oval, path, times, wrap } from "../draw.js";
import { plotOf } from "../site.js";
import { gridBox, PAINT } from "../surface.js";

/** @typedef {import("../types.js").Place} Place */

const LIMIT = "#e5322d";
const RACING_LINE = "#ffd23f";
const USUAL_CARS = 6;
const NEAR = 3;
const TOKEN_SIZE = 62;
const TOKEN_REACH = 130;

/**
 * @param {import("../types.js").Geometry} geometry
 * @param {import("../centre-line.js").CentreLine} line
 * @returns {import("../types.js").RoadDesign}
 */
export function dynamicRacingDesign(geometry, line) {
  /** @type {{space: number, limit: number, side: number}[]} */
  const corners = geometry.corners;
  const { length, lane_width: width, cars = USUAL_CARS } = geometry;
  const stride = line.length / length;
  const bays = Math.max(cars, USUAL_CARS);
  const limitSigns = corners.map(({ space, side }) =>
    line.pose(space * stride, side * (width + 46)),
  );
  /** @type {import("../types.js").TokenSite[]} */
  const tokenSites = [];

  /** @param {number} space */
  const nextCorner = (space) =>
    corners.find((corner) => corner.space > wrap(space, length)) ?? corners[0];

  /** @param {Place} place */
  function bounds({ space = 0, spot }) {
    const side = spot === undefined ? 0 : nextCorner(space).side * (spot ? -1 : 1);
    const [left, right] = [side > 0 ? 0 : -width, side < 0 ? 0 : width];
    return { back: space * stride, front: (space + 1) * stride, left, right };
  }

  /**
   * A car keeps to the racing line, except to pass.
   * @type {(from: Place, to: Place, taken: Place[]) => Place[]}
   */
  function between({ space: from = 0 }, { space: to = 0 }, taken) {
    return times(Math.max(0, to - from - 1), (step) => {
      const space = from + step + 1;
      const here = taken.filter((place) => wrap((place.space ?? Number.NaN) - space, length) === 0);
      return { space, spot: [0, 1].find((spot) => here.every((place) => place.spot !== spot)) };
    });
  }

  /** @param {number} along */
  function racingLine(along) {
    const past = along / stride - 0.5;
    const space = Math.floor(past);
    return (
      (lerp(nextCorner(space).side, nextCorner(space + 1).side, easeInOut(past - space)) * width) /
      2
    );
  }

  function markings() {
    const racing = line.trace(0, line.length, racingLine);
    const middles = times(length, (space) => (space + 0.5) * stride);
    const backs = times(length, (space) => line.across(space * stride, -width, width));
    const grid = times(bays, (i) => bounds({ space: -1 - (i >> 1), spot: i % 2 }));
    const cornerLines = corners
      .map(({ space }) => line.across(space * stride, -width - 11, width + 11))
      .join("");
    return [
      path(["#00000020", racing, 36]),
      path([`${RACING_LINE}b0`, racing, 3]),
      path([RACING_LINE, middles.map((at) => line.chevron(at, racingLine(at))).join(""), 3]),
      path(["#ffffff50", line.trace(0, line.length, 0), 2, "12 12"]),
      path(["#ffffffb0", backs.join(""), 2.6]),
      path([PAINT, grid.map((box) => gridBox(line, { ...box, front: box.front - 9 })).join(""), 3]),
      path(["#fff", cornerLines, 15, "1 0"]),
      path([LIMIT, cornerLines, 8, "1 0"]),
    ];
  }

  /**
   * How long a move from here crosses the next corner's line. The inside of a bend has no room for
   * the number, so it stands on the outside of the nearest one.
   * @type {(site: import("../site.js").Site, space: number) => SVGElement}
   */
  function distanceSign(site, space) {
    const along = (space + 0.5) * stride;
    const { start, end, turn: here } = line.pieceAt(along);
    const nearest = line.pieceAt(along - start < end - along ? start - 1 : end);
    const turn = here || nearest.turn || line.pieces[1].turn;
    const distance = wrap(nextCorner(space).space - space, length);
    return groupAt(
      site.claimRoomiest([line.pose(along, -Math.sign(turn) * (width + 19))], 16),
      path([distance <= NEAR ? "#ffc933" : "#22232b", oval(0, 0, 16)]),
      path(["#fffc", oval(0, 0, 16), 1.6]),
      label(distance, 0, 0, 20, distance <= NEAR ? "#17181d" : "#fff"),
    );
  }

  /**
   * Ground by a corner's sign; or, within a tight bend, by the other end of its line.
   * @type {(site: import("../site.js").Site, index: number) => import("../types.js").TokenSite}
   */
  function claimTokenSite(site, index) {
    const [{ space, side }, sign] = [corners[index], limitSigns[index]];
    const beside = site.claimNear(
      sign.x,
      sign.y,
      [plotOf(0, 0, TOKEN_SIZE, TOKEN_SIZE)],
      TOKEN_REACH,
    );
    if (beside) return { ...beside, anchor: sign };
    const anchor = line.pose(space * stride, -side * (width + 11));
    return { ...site.claim(anchor.x, anchor.y, TOKEN_SIZE, TOKEN_SIZE), anchor };
  }

  /** @param {import("../site.js").Site} site */
  function signs(site) {
    const limits = corners.map(({ limit }, index) =>
      groupAt(
        site.claimRoomiest([limitSigns[index]], 32),
        path(["#0004", oval(3, 5, 33)]),
        path(["#fff", oval(0, 0, 33)]),
        path([LIMIT, oval(0, 0, 27), 8]),
        label(limit, 0, 0, limit > 9 ? 30 : 38, "#17181d"),
      ),
    );
    const distances = times(length, (space) => distanceSign(site, space));
    if (geometry.tokens) tokenSites.push(...corners.map((_, index) => claimTokenSite(site, index)));
    return [...distances, ...limits];
  }

  const facts = [
    {
      value: geometry.laps,
      label: npgettext("below the number of laps", "lap", "laps", geometry.laps),
    },
    { value: geometry.turbo, label: gettext("Turbo") },
    { value: geometry.stress, label: gettext("Stress") },
  ];
  const carScale = Math.min(1.1, stride / 84);
  const edges = () => [-width, width];
  return { carScale, bays, edges, bounds, between, markings, signs, limitSigns, tokenSites, facts };
}
