/** The track with its cars, and where the camera looks. */

import { colourOf } from "../../../lib/colours.js";
import { fill, svg } from "../../../lib/dom.js";
import { boundingBox, overlapArea } from "../../../lib/geometry.js";
import { delay } from "../../../lib/motion.js";
import { times } from "../../../road/draw.js";
import { createRoad } from "../../../road/index.js";
import { activeCarRing, ownCarStar } from "../../../road/markers.js";
import { TARGET_PX } from "../../../table/camera.js";
import { CALLOUTS } from "../text/log.js";
import { drawWeather } from "../weather/drawing.js";
import { createGhost } from "./ghost.js";
import { boxOfTag, tagger } from "./tags.js";

/** @import {GameEvent, TableHost} from "../../../table/contract.js" */
/** @import {Place} from "../../../road/index.js" */
/** @import {Forecast, Scene, View} from "../types.js" */
/** @typedef {ReturnType<typeof createTrackView>} TrackView */

/** With fewer pixels than this to a unit, the whole board is too small to read. */
const LEGIBLE_SCALE = 0.36;
const CAR_LENGTH = 90;
/** A television comes this close, and keeps this much of the surroundings in sight. */
const TV_CAMERA = { zoom: 1.5, margin: 170 };
/** On a small board the zoom buttons take up a part of the right side. */
const ROOM_FOR_BUTTONS = 1.12;
const CALLOUT_MS = 600;
/** A driver is shown the next corner if it is within so many spaces. */
const BRAKING_DISTANCE = 10;
const LOOK_BACK = 2;

/** @type {(view: View, seat: number) => Place} */
function placeOf({ cars, finishers }, seat) {
  const parked = finishers.indexOf(seat) + 1;
  return parked ? { parked } : { space: cars[seat].position, spot: cars[seat].spot };
}

/** The circuit with this race's figures on its signs. @type {(track: any, race: View) => any} */
const geometryOf = (track, { laps, turbo, stress, cars, weather }) => ({
  ...track,
  laps,
  turbo,
  stress,
  cars: cars.length,
  tokens: Boolean(weather),
  corners: track.corners.map((/** @type {any} */ corner, /** @type {number} */ index) => ({
    ...corner,
    limit: (weather?.corners[index] ?? corner).limit,
  })),
});

/**
 * @param {TableHost} host
 * @param {View} race
 */
export function createTrackView({ track, viewport, mode }, race) {
  const road = createRoad(geometryOf(track, race));
  if (race.weather) drawWeather(road, race.weather, race.length);
  const cars = race.cars.map((_, seat) => road.addCar(colourOf(seat)));
  const [spotlight, callout, mine] = [svg("g"), svg("g"), ownCarStar()];
  /** @type {Map<number, ReturnType<typeof createGhost>>} */
  const ghosts = new Map();
  let small = false;
  let wholeBoardScale = 1;
  /** The seat that a watcher follows, while its car races. @type {number | undefined} */
  let followed;
  /** @type {(() => void) | null} */
  let lookAgain = null;
  road.under.append(spotlight);
  road.over.append(callout);
  viewport.show(road.element, road.size);
  viewport.onResize(({ width, height }) => {
    wholeBoardScale = Math.min(width / road.size.width, height / road.size.height);
    const wasSmall = small;
    small = mode !== "tv" && wholeBoardScale < LEGIBLE_SCALE;
    if (wasSmall && !small) viewport.overview();
    if (mode === "tv" || followed !== undefined || (small && !wasSmall)) lookAgain?.();
  });

  /** Keep a stretch in sight; `close` also zooms in on a small screen. */
  function look(/** @type {number[]} */ positions, close = false) {
    const [first, last] = [Math.min(...positions), Math.max(...positions)];
    const stretch = times(last - first + 1, (step) => ({ space: first + step }));
    if (mode === "tv" || (followed !== undefined && !small)) {
      const unit = TARGET_PX / (TV_CAMERA.zoom * wholeBoardScale);
      return viewport.follow(road.box(stretch, TV_CAMERA), { unit });
    }
    const unit = close && small ? CAR_LENGTH : undefined;
    const box = road.box(stretch, { margin: small ? 55 : 85 });
    const tags = unit ? [...road.over.querySelectorAll(".dr-tag")].map(boxOfTag) : [];
    const sights = boundingBox([box, ...tags.filter((tag) => overlapArea(tag, box) > 0)]);
    viewport.follow({ ...sights, width: sights.width * (small ? ROOM_FOR_BUTTONS : 1) }, { unit });
  }

  /** @type {(view: View, forecast?: Forecast) => void} */
  function aim(view, forecast) {
    if (view.phase === "over" || view.draft) return viewport.overview();
    if (followed !== undefined) return look([view.cars[followed].position], true);
    const planning = view.phase === "plan";
    if (planning && mode === "tv") return look(view.order.map((seat) => view.cars[seat].position));
    const racing = view.order.includes(view.seat);
    const seat = planning ? (racing ? view.seat : view.order[0]) : view.waiting[0];
    const here = view.cars[seat].position;
    const corner = planning && racing ? view.me.next_corner?.distance : Infinity;
    // On a small board, a corner that is long behind would make the car and its choices tiny.
    const corners = (forecast?.corners ?? [])
      .map(({ at }) => at)
      .filter((at) => !small || at > here - LOOK_BACK);
    const sights = [
      ...(forecast?.to ?? []),
      ...corners,
      corner <= BRAKING_DISTANCE ? here + corner : here,
    ];
    look([here, ...sights], Boolean(forecast) || !lookAgain);
  }

  /** @type {(view: View, forecast?: Forecast) => void} */
  function showGhost(view, forecast) {
    if (forecast && !ghosts.has(view.seat)) {
      ghosts.set(view.seat, createGhost(road, colourOf(view.seat)));
    }
    for (const [seat, show] of ghosts) {
      show(seat === view.seat ? forecast : undefined, view.cars[seat].position);
    }
  }

  /** @param {GameEvent} event */
  function move({ type, seat, from, to, spot, place }) {
    if (type === "finish") return cars[seat].slide({ parked: place });
    if (type === "spin") return cars[seat].spin({ space: to, spot });
    if (to !== from) return cars[seat].drive([{ space: to, spot }]);
    return delay(CALLOUTS[type] ? CALLOUT_MS : 0);
  }

  /** A word by the place where the car is heading. @param {GameEvent} event */
  function showCallout({ type, seat, ...event }) {
    const [text, place] = [CALLOUTS[type]?.(event), cars[seat].place];
    if (!text || !place) return;

    const tone = { spin: "spin", corner: "costly" }[type] ?? "";
    fill(callout, tagger(road)(road.pose(place), [text], tone));
  }

  return {
    road,

    /** @type {(scene: Scene, forecast?: Forecast) => void} */
    render(scene, forecast) {
      const { view, players } = scene;
      const starred = cars.find((_, seat) => seat === (view.seat ?? scene.followed));
      const wasFollowing = followed !== undefined;
      followed = view.order.find((/** @type {number} */ seat) => seat === scene.followed);
      if (wasFollowing && followed === undefined && !small) viewport.overview();
      for (const [seat, car] of cars.entries()) {
        car.put(placeOf(view, seat));
        if (mode === "tv")
          car.setName(view.draft || view.finishers.includes(seat) ? null : players[seat].name);
      }
      if (!starred) mine.remove();
      else if (!starred.element.contains(mine)) starred.element.append(mine);
      fill(callout);
      fill(spotlight, view.speed !== null && activeCarRing(road, placeOf(view, view.waiting[0])));
      showGhost(view, forecast);
      aim(view, forecast);
      lookAgain = () => aim(view, forecast);
    },

    /** Before the cards turn over, point out whose they are. @param {GameEvent} event */
    prepare({ type, seat, from, to }) {
      for (const show of ghosts.values()) show();
      fill(callout);
      const place = type === "reveal" && cars[seat].place;
      fill(spotlight, place && activeCarRing(road, place));
      if (from !== undefined && (followed ?? seat) === seat) look([from, to]);
    },

    /** @param {GameEvent} event */
    async animate(event) {
      if (!cars[event.seat]) return;
      fill(spotlight);
      const motion = move(event);
      showCallout(event);
      await motion;
    },
  };
}
