/** Where the camera looks. On a phone or a television it stays close, and follows the action. */

import { delay } from "../../../lib/motion.js";
import { MARGIN_PX, TARGET_PX } from "../../../table/camera.js";

/** @import {Box, TableHost} from "../../../table/contract.js" */
/** @import {Place, Road} from "../../../road/index.js" */

/** The scales are in pixels to a unit. Below this one, the whole board is too small to play on. */
const LEGIBLE_SCALE = 0.45;
const CLOSE_SCALE = 0.6;
/** How much closer a television goes than it must to fill its frame. */
const TV_ZOOM = 1.25;
/** What the viewport leaves round a box, on both sides together. */
const FRAME_MARGIN_PX = 2 * MARGIN_PX;
/** Round the middle of a car or flag. A television needs room for the name tags. */
const MARGINS = { flag: 16, car: 50, namedCar: 110 };
/** Keeps a flag in the top right corner clear of the zoom buttons. */
const BUTTON_ROOM = 70;
const HEAD_START_MS = 220;

/**
 * @param {TableHost} host
 * @param {Road} road
 */
export function createCamera({ viewport, mode, track }, road) {
  const margin = mode === "tv" ? MARGINS.namedCar : MARGINS.car;
  let frame = { width: 1, height: 1 };
  /** The scale at which it follows the cars; 0 where it shows the whole board. */
  let scale = 0;
  /** Of the box that it was last asked to show. */
  let middle = { x: 0, y: 0 };
  let [zoomedIn, framed] = [false, false];
  /** @type {(() => void) | null} the last request, to repeat in a frame of another size */
  let repeat = null;

  let close = false;

  function chooseScale() {
    const ratios = [frame.width / road.size.width, frame.height / road.size.height];
    const [whole, filling] = [Math.min(...ratios), Math.max(...ratios)];
    zoomedIn ||= scale > 0;
    if (mode !== "tv" && whole < LEGIBLE_SCALE) scale = Math.max(CLOSE_SCALE, filling);
    else scale = mode === "tv" || close ? TV_ZOOM * filling : 0;
    framed = false;
  }

  viewport.onResize((size) => {
    frame = size;
    chooseScale();
    repeat?.();
  });

  /** @type {(box: Box, least: number) => boolean} */
  const fits = ({ width, height }, least) =>
    width * least <= frame.width - FRAME_MARGIN_PX &&
    height * least <= frame.height - FRAME_MARGIN_PX;

  /**
   * The first car, and as many of the nearest others as can be shown while the board fills the frame.
   * @param {Place[]} cars
   */
  function packAround([first, ...others]) {
    const least = mode === "tv" ? scale / TV_ZOOM : scale;
    const { x, y } = road.pose(first);
    /** @param {Place} place */
    const distance = (place) => Math.hypot(road.pose(place).x - x, road.pose(place).y - y);
    const pack = [first];
    for (const car of others.toSorted((one, other) => distance(one) - distance(other))) {
      if (fits(road.box([...pack, car], { margin }), least)) pack.push(car);
    }
    return pack;
  }

  /**
   * A box that takes the frame's whole width at the camera's scale, so that a closer one draws back.
   * @param {Box} box
   */
  function widened(box) {
    const width = Math.max(box.width, (frame.width - FRAME_MARGIN_PX) / scale);
    return { ...box, x: box.x - (width - box.width) / 2, width };
  }

  /** @type {(box: Box, unit?: number) => void} */
  function show(box, unit) {
    middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    viewport.follow(box, { unit });
  }

  function showWhole() {
    if (zoomedIn || scale) viewport.overview();
    zoomedIn = false;
  }

  /** @type {(request: () => void) => void} */
  function aim(request) {
    repeat = request;
    request();
  }

  return {
    showWhole: () => aim(showWhole),

    /** @param {boolean} on whether to stay close even where the whole board could be read */
    stayClose(on) {
      if (on === close) return;
      close = on;
      chooseScale();
    },

    /**
     * The places to choose from, and the car that is to move. For a finger, as close as can be.
     * @type {(places: Place[], byFinger: boolean) => void}
     */
    showChoice: (places, byFinger) =>
      aim(() => {
        [zoomedIn, framed] = [byFinger || scale > 0, false];
        const box = road.box(places, { margin: MARGINS.flag });
        const unit = zoomedIn ? track.lane_width : undefined;
        const crowded = places
          .map((place) => road.pose(place))
          .some(({ x, y }) => box.x + box.width - x < BUTTON_ROOM && y - box.y < BUTTON_ROOM);
        show({ ...box, width: box.width + (crowded ? BUTTON_ROOM : 0) }, unit);
      }),

    /**
     * The cars at rest, the one that matters most first. Unless `again`, a camera that has shown
     * them once goes only from one move to the next.
     * @type {(cars: Place[], options: {all: boolean, again: boolean}) => void}
     */
    showCars: (cars, { all, again }) =>
      aim(() => {
        if (!scale) return showWhole();
        if (framed && !again) return;
        framed = true;
        const box = road.box(all ? cars : packAround(cars), { margin });
        show(widened(box), TARGET_PX / scale);
      }),

    /**
     * Resolves when a move may begin: from afar, the camera needs a start or it would miss a short one.
     * @param {Place[]} way
     */
    async follow(way) {
      repeat = null;
      const { x, y } = road.pose(way[0]);
      const across = Math.min(frame.width, frame.height) / scale;
      const far = scale > 0 && Math.hypot(x - middle.x, y - middle.y) > across / 2;
      show(road.box(way, { margin }));
      if (far) await delay(HEAD_START_MS);
    },
  };
}
