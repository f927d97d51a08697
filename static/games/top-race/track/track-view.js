/** The track with its cars and flags, and where the camera looks. */

import { moveFocusByArrows } from "../../../lib/controls.js";
import { fill, svg } from "../../../lib/dom.js";
import { redraw } from "../../../lib/redraw.js";
import { createRoad } from "../../../road/index.js";
import { activeCarRing, ownCarStar } from "../../../road/markers.js";
import { CARS, carsOf } from "../selectors.js";
import { flagName } from "../text/positions.js";
import { hazard, target } from "./markers.js";

/** @import {GameEvent, TableHost} from "../../../table/contract.js" */
/** @import {Place} from "../../../road/index.js" */
/** @import {Turn} from "../controls/turn.js" */
/** @import {Car, Handlers, Target, View} from "../types.js" */

/** In a narrower frame the whole board is too small to play on, so the camera follows the pack. */
const LEGIBLE_PX = 600;
/** Keeps flags clear of the zoom buttons. */
const SIDE_ROOM = 36;
const CAR_LENGTH = 76;
/** Covering a flag is as bad as covering this many cars. */
const FLAG_COST = 10;

/** @type {(car: Car) => Place} */
const placeOf = ({ space, off, place }) =>
  space === null ? { parked: place ?? 1 } : { space, verge: off };

/** @typedef {ReturnType<typeof createTrackView>} TrackView */

/**
 * @param {TableHost} host
 * @param {Handlers} on
 */
export function createTrackView({ track, viewport, mode }, on) {
  const road = createRoad(track);
  const flags = svg("g", { onkeydown: moveFocusByArrows });
  const cars = Object.fromEntries(
    CARS.map(({ name }) => {
      const [car, badges] = [road.addCar(name), svg("g")];
      car.element.append(badges);
      return [name, { car, badges }];
    }),
  );
  let byFinger = matchMedia("(pointer: coarse)").matches;
  let [small, zoomedIn, framed] = [false, false, false];
  /** @type {(() => void) | null} */
  let reframe = null;
  road.over.append(flags);
  road.element.addEventListener("pointerdown", (e) => (byFinger = e.pointerType !== "mouse"));
  viewport.show(road.element, road.size);
  viewport.onResize(({ width }) => {
    const wasSmall = small;
    small = mode !== "tv" && width < LEGIBLE_PX;
    if (small === wasSmall) return;
    if (wasSmall) viewport.overview();
    framed = false;
    reframe?.();
  });

  /** @type {(view: View, target: Target) => Place} */
  const spot = (view, { space, leader }) => (leader ? placeOf(view.cars[leader]) : { space });

  /** @type {(view: View, each: Target, index: number, all: Target[]) => SVGElement} */
  function control(view, each, index, all) {
    const { key, label, space, leader, actions } = each;
    const rest = all.filter((other) => other !== each).map((other) => spot(view, other));
    // For a finger the camera zooms in until a lane is wide enough by itself.
    const others = byFinger ? undefined : rest;
    const attributes = {
      role: "button",
      tabindex: 0,
      "data-key": key,
      "data-autofocus": index === 0,
      "aria-label": space === undefined ? label : flagName(label, track, space),
      onclick: (/** @type {MouseEvent} */ event) => {
        const picked = /** @type {Element} */ (event.currentTarget).ariaPressed === "true";
        if (byFinger && !picked) on.select({ target: key });
        else on.send(actions);
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.repeat || (event.key !== "Enter" && event.key !== " ")) return;
        event.preventDefault();
        on.send(actions);
      },
    };
    return target(road, spot(view, each), { leader: Boolean(leader), others, attributes });
  }

  /** @type {(view: View, targets: Target[]) => void} */
  function frame(view, targets) {
    if (targets.length) {
      const spots = targets.map((each) => spot(view, each));
      zoomedIn = byFinger || small;
      framed = false;
      const unit = zoomedIn ? track.lane_width : undefined;
      const { x, width, ...rest } = road.box(spots, { margin: 34 });
      return viewport.follow({ ...rest, x: x - SIDE_ROOM, width: width + 2 * SIDE_ROOM }, { unit });
    }
    const racing = Object.values(view.cars).filter(({ space }) => space !== null);
    if (view.phase === "over" || (zoomedIn && !small)) viewport.overview();
    else if (small && !view.auction && (!view.card || view.phase === "wild")) {
      // The whole pack is for the player's own decisions. Otherwise the camera goes from car to car.
      if (!framed || view.waiting.includes(view.seat ?? -1)) {
        viewport.follow(road.box(racing.map(placeOf), { margin: 70 }), { unit: CAR_LENGTH });
      }
      framed = true;
    }
    zoomedIn = false;
  }

  /** @param {GameEvent} event */
  async function drive({ car, from, path }) {
    const way = [from, ...path];
    // Past the finish there are no spaces, so a car keeps to the lane that it was in.
    const places = way.map((space, step) => ({ space, lane: track.spaces[way[step - 1]]?.[0] }));
    viewport.follow(road.box(places));
    await cars[car].car.drive(places.slice(1));
  }

  /** @type {Record<string, (event: GameEvent) => Promise<void>>} */
  const moves = {
    move: drive,
    catch_up: drive,
    force_off({ car, space }) {
      viewport.follow(road.box([{ space }]));
      return cars[car].car.spin({ space, verge: true });
    },
    rejoin({ car, to }) {
      viewport.follow(road.box([{ space: to }]));
      return cars[car].car.slide({ space: to });
    },
    async undo(event) {
      /** @type {{car: string, to: number}[]} */
      const back = event.cars;
      await Promise.all(back.map(({ car, to }) => cars[car].car.slide({ space: to })));
    },
    finish: ({ car, place }) => cars[car].car.slide({ parked: place }),
  };

  return {
    firstTarget: () => flags.firstElementChild,

    /** @returns {import("../cards/corners.js").Obstacle[]} */
    obstacles: () => [
      ...[...flags.children].map((element) => ({ element, cost: FLAG_COST })),
      ...Object.values(cars).map(({ car }) => ({ element: car.element, cost: 1 })),
    ],

    /** @type {(view: View, turn: Turn, picked: string | undefined, pending: boolean) => void} */
    render(view, { car, targets }, picked, pending) {
      const mine = carsOf(view, view.seat);
      for (const [name, state] of Object.entries(view.cars)) {
        cars[name].car.put(placeOf(state));
        const [own, off] = [mine.includes(name), state.off];
        redraw(cars[name].badges, [own, off], () => [own && ownCarStar(), off && hazard()]);
      }
      fill(road.under, car && activeCarRing(road, placeOf(view.cars[car])));
      redraw(flags, targets, () =>
        targets.map((each, index) => control(view, each, index, targets)),
      );
      for (const each of flags.children) {
        each.ariaPressed = String(each.getAttribute("data-key") === picked);
      }
      reframe = pending ? null : () => frame(view, targets);
      reframe?.();
    },

    /** @param {GameEvent} event */
    async animate(event) {
      reframe = null;
      fill(road.under);
      redraw(flags, [], () => null);
      await moves[event.type]?.(event);
    },
  };
}
