/** The move that was played and the better one, drawn over a table's board. */

import { fill, h, svg } from "../lib/dom.js";
import { boundingBox, boxAround, clamp, overlapArea } from "../lib/geometry.js";
import { TARGET_PX } from "../table/camera.js";
import { verdictMark } from "./verdict-mark.js";

/** @import {Box, Point, Size, Sketch} from "../table/contract.js" */
/** @import {Verdict} from "./verdict-mark.js" */
/** @typedef {Sketch & {verdict: Verdict}} DrawnMove */

/** Pixels to a unit at which pieces are easy to tell apart. The camera comes no closer. */
const CLOSE_SCALE = 0.7;
/** Round the moves, in the board's units. */
const MARGIN = 50;
/** From a tag to what it points at, in pixels. */
const TAG_GAP = 22;
/** The zoom buttons stand in the frame's top right corner. */
const BUTTONS = { width: 48, height: 92 };
const DIRECTIONS = [
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [1, 0],
  [-1, 0],
];

/** @param {import("../table/table.js").Table["canvas"]} canvas */
export function createDrawnMoves({ viewport, geometry }) {
  const layer = h("div", { class: "drawn-moves", "aria-hidden": true });
  /** @type {((geometry: any) => DrawnMove[]) | null} */
  let sketch = null;
  /** @type {{move: DrawnMove, tag: HTMLElement, stem: SVGElement}[]} */
  let tags = [];
  /** @type {Box} what the camera was asked to show */
  let subject = { x: 0, y: 0, width: 1, height: 1 };

  function draw() {
    if (!sketch) return;
    const moves = sketch(geometry());
    const { width, height } = viewport.size;
    const shapes = moves.map(shapesOf);
    tags = moves.map((move, index) => ({
      move,
      tag: h("span", { class: "move-tag", "data-verdict": move.verdict }, [
        verdictMark(move.verdict),
        h("span", {}, move.label),
      ]),
      stem: shapes[index].appendChild(svg("path", { class: "move-stem" })),
    }));
    const drawing = svg("svg", { viewBox: `0 0 ${width} ${height}` }, shapes);
    fill(
      layer,
      drawing,
      tags.map(({ tag }) => tag),
    );
    viewport.addLayer(layer);
    const { x, y, ...size } = boundingBox(shapes.map((shape) => shape.getBBox()));
    subject = {
      x: x - MARGIN,
      y: y - MARGIN,
      width: size.width + 2 * MARGIN,
      height: size.height + 2 * MARGIN,
    };
    viewport.overview();
    viewport.follow(subject, { unit: TARGET_PX / CLOSE_SCALE });
    placeTags();
  }

  /** Tags keep their size at any zoom, so they are placed in pixels, where they hide least. */
  function placeTags() {
    const scale = layer.clientWidth / viewport.size.width;
    if (!scale) return;
    /** @type {(point: Point) => Point} */
    const inPixels = ({ x, y }) => ({ x: x * scale, y: y * scale });
    const middle = inPixels({
      x: subject.x + subject.width / 2,
      y: subject.y + subject.height / 2,
    });
    const sight = inSight(middle, sizeOf(viewport.element), sizeOf(layer));
    const obstacles = [
      { x: sight.x + sight.width - BUTTONS.width, y: sight.y, ...BUTTONS },
      ...tags.map(({ move }) => around(inPixels(move.at), TAG_GAP)),
      ...tags.flatMap(({ move }) => (move.route ?? []).map((point) => around(inPixels(point), 8))),
    ];
    for (const { move, tag, stem } of tags) {
      const box = freeSpot(inPixels(move.at), sizeOf(tag), sight, obstacles);
      // Covering the other tag is much worse than covering a piece of road.
      obstacles.push(box, box, box);
      tag.style.translate = `${box.x}px ${box.y}px`;
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      stem.setAttribute("d", `M${move.at.x} ${move.at.y}L${x / scale} ${y / scale}`);
    }
  }

  // A board may rearrange itself, or aim the camera, when its frame changes.
  viewport.onResize(draw);
  new ResizeObserver(placeTags).observe(layer);

  return {
    /** @param {(geometry: any) => DrawnMove[]} moves the last lies on top */
    show(moves) {
      sketch = moves;
      draw();
    },

    hide() {
      sketch = null;
      layer.remove();
    },
  };
}

/** @param {DrawnMove} move */
function shapesOf({ verdict, areas, route = [] }) {
  const line = route.length > 1 ? `M${route.map(({ x, y }) => `${x} ${y}`).join(" ")}` : "";
  const outlines = areas.join("") + line;
  return svg(
    "g",
    { "data-verdict": verdict },
    svg("path", { class: "move-area", d: areas.join("") }),
    svg("path", { class: "move-edge", d: outlines }),
    svg("path", { class: "move-line", d: outlines }),
    line && arrowhead(route[route.length - 2], route[route.length - 1]),
  );
}

/** @type {(from: Point, to: Point) => SVGElement} */
function arrowhead(from, { x, y }) {
  const angle = (Math.atan2(y - from.y, x - from.x) * 180) / Math.PI;
  const transform = `translate(${x} ${y}) rotate(${angle})`;
  return svg("path", { class: "move-head", d: "M14 0-14 15-8 0-14-15z", transform });
}

/** @type {(element: Element) => Size} */
const sizeOf = ({ clientWidth: width, clientHeight: height }) => ({ width, height });

/** @type {(point: Point, reach: number) => Box} */
const around = (point, reach) => boxAround(point, 2 * reach, 2 * reach);

/** The part of the board that a frame shows when it is centred here. @type {(middle: Point, frame: Size, board: Size) => Box} */
function inSight(middle, frame, board) {
  const [width, height] = [
    Math.min(frame.width, board.width),
    Math.min(frame.height, board.height),
  ];
  const x = clamp(middle.x - width / 2, 0, board.width - width);
  return { x, y: clamp(middle.y - height / 2, 0, board.height - height), width, height };
}

/** @type {(at: Point, size: Size, sight: Box, obstacles: Box[]) => Box} */
function freeSpot(at, { width, height }, sight, obstacles) {
  /** @type {(at: number, way: number, length: number, start: number, room: number) => number} */
  const beside = (at, way, length, start, room) =>
    clamp(at - length / 2 + way * (length / 2 + TAG_GAP), start + 4, start + room - length - 4);
  const spots = DIRECTIONS.map(([across, down]) => ({
    x: beside(at.x, across, width, sight.x, sight.width),
    y: beside(at.y, down, height, sight.y, sight.height),
    width,
    height,
  }));
  const costs = spots.map((spot) =>
    obstacles.reduce((sum, box) => sum + overlapArea(spot, box), 0),
  );
  return spots[costs.indexOf(Math.min(...costs))];
}
