/** The track with its cars, and how they move. */

import { svg } from "../../../lib/dom.js";
import { redraw } from "../../../lib/redraw.js";
import { createRoad } from "../../../road/index.js";
import { activeCarRing, ownCarStar } from "../../../road/markers.js";
import { CARS, carsOf, isStarred, placeOf } from "../selectors.js";
import { createCamera } from "./camera.js";
import { hazard } from "./markers.js";
import { createTargets, placeOfTarget } from "./targets.js";

/** @import {GameEvent, TableHost} from "../../../table/contract.js" */
/** @import {Turn} from "../controls/turn.js" */
/** @import {Handlers, Scene, View} from "../types.js" */

/**
 * @param {TableHost} host
 * @param {Handlers} on
 */
export function createTrackView(host, on) {
  const { track, viewport, mode } = host;
  const road = createRoad(track);
  const cars = Object.fromEntries(
    CARS.map(({ name }) => {
      const [car, badges] = [road.addCar(name), svg("g")];
      car.element.append(badges);
      return [name, { car, badges }];
    }),
  );
  const targets = createTargets(road, track, on);
  viewport.show(road.element, road.size);
  const camera = createCamera(host, road);
  /** The car that a watcher follows, while it races. @type {string | undefined} */
  let followed;

  /** @type {(car: string, way: import("../../../road/index.js").Place[]) => unknown} */
  const showMove = (car, way) => (followed ?? car) === car && camera.follow(way);

  /** @type {(view: View, turn: Turn) => void} */
  function aimCamera(view, turn) {
    const moving = turn.car ? [placeOf(view.cars[turn.car])] : [];
    if (turn.targets.length || turn.defaultCommand) {
      const places = [...moving, ...turn.targets.map((each) => placeOfTarget(view, each))];
      if (places.length) return camera.showChoice(places, targets.byFinger());
    }
    const racing = view.order.filter((car) => view.cars[car].space !== null);
    if (view.phase === "over" || !racing.length) return camera.showWhole();
    if (followed)
      return camera.showCars([placeOf(view.cars[followed])], { all: true, again: true });
    const [own] = racing.filter((car) => carsOf(view, view.seat).includes(car));
    const first = turn.car ?? own ?? racing[0];
    const places = [first, ...racing.filter((car) => car !== first)].map((car) =>
      placeOf(view.cars[car]),
    );
    // A television has time for the pack while somebody thinks, and a player needs it to decide.
    const again = mode === "tv" ? !view.card : view.waiting.includes(view.seat ?? -1);
    camera.showCars(places, { all: view.phase === "bet" || view.phase === "trade", again });
  }

  /** @param {GameEvent} event */
  async function drive({ car, from, path }) {
    const way = [from, ...path];
    // Past the finish there are no spaces, so a car keeps to the lane that it was in.
    const places = way.map((space, step) => ({ space, lane: track.spaces[way[step - 1]]?.[0] }));
    await showMove(car, places);
    await cars[car].car.drive(places.slice(1));
  }

  /** @type {Record<string, (event: GameEvent) => Promise<void>>} */
  const moves = {
    move: drive,
    catch_up: drive,
    async force_off({ car, space }) {
      await showMove(car, [{ space }]);
      return cars[car].car.spin({ space, verge: true });
    },
    async rejoin({ car, to }) {
      await showMove(car, [{ space: to }]);
      return cars[car].car.slide({ space: to });
    },
    async undo(event) {
      /** @type {{car: string, to: number}[]} */
      const back = event.cars;
      await Promise.all(back.map(({ car, to }) => cars[car].car.slide({ space: to })));
    },
    finish: ({ car, place }) => cars[car].car.slide({ parked: place }),
  };

  /** @param {import("../../../road/index.js").Place | null} place */
  const showRing = (place) => redraw(road.under, place, () => place && activeCarRing(road, place));

  return {
    road,
    firstTarget: targets.first,

    /** @type {(scene: Scene, turn: Turn, picked?: string) => void} */
    render(scene, turn, picked) {
      const { view, players, pending } = scene;
      followed = view.order.find((car) => car === scene.followed && view.cars[car].space !== null);
      camera.stayClose(Boolean(followed));
      for (const [name, state] of Object.entries(view.cars)) {
        const { owner, off, space } = state;
        const { car, badges } = cars[name];
        const own = isStarred(scene, name);
        car.put(placeOf(state));
        if (mode === "tv")
          car.setName(owner === null || space === null ? null : players[owner].name);
        redraw(badges, [own, off], () => [own && ownCarStar(), off && hazard()]);
      }
      showRing(turn.car ? placeOf(view.cars[turn.car]) : null);
      targets.render(view, turn, picked);
      if (!pending && !view.auction) aimCamera(view, turn);
    },

    /** @param {GameEvent} event */
    async animate(event) {
      showRing(null);
      targets.clear();
      await moves[event.type]?.(event);
    },
  };
}
