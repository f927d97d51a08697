/** The flags that can be chosen, and a ghost of the moving car on one of them. */

import { moveFocusByArrows } from "../../../lib/controls.js";
import { svg } from "../../../lib/dom.js";
import { redraw } from "../../../lib/redraw.js";
import { placeOf } from "../selectors.js";
import { flagName } from "../text/positions.js";
import { target } from "./markers.js";

/** @import {Car, Place, Road} from "../../../road/index.js" */
/** @import {Turn} from "../controls/turn.js" */
/** @import {Handlers, Target, View} from "../types.js" */

/** @type {(view: View, target: Target) => Place} */
export const placeOfTarget = (view, { space, leader }) =>
  leader ? placeOf(view.cars[leader]) : { space };

/**
 * @param {Road} road
 * @param {any} track
 * @param {Handlers} on
 */
export function createTargets(road, track, on) {
  const element = svg("g", { onkeydown: moveFocusByArrows });
  let byFinger = matchMedia("(pointer: coarse)").matches;
  /** @type {Car | null} */
  let ghost = null;
  /** @type {Target | undefined} where the ghost is while no flag is pointed at */
  let resting;
  road.over.append(element);
  road.element.addEventListener("pointerdown", (e) => (byFinger = e.pointerType !== "mouse"));

  /** @param {Target} [at] the ghost is hidden if this is a car to force off */
  function putGhost(at) {
    const space = at?.space;
    ghost?.put(space === undefined ? null : { space });
    for (const each of element.children) {
      each.classList.toggle("under-ghost", each.getAttribute("data-key") === `${space}`);
    }
  }

  /** @type {(view: View, each: Target, index: number, all: Target[]) => SVGElement} */
  function control(view, each, index, all) {
    const { key, label, space, leader, actions } = each;
    const others = all.filter((other) => other !== each).map((other) => placeOfTarget(view, other));
    const [point, leave] = [() => putGhost(each), () => putGhost(resting)];
    const attributes = {
      role: "button",
      tabindex: 0,
      "data-key": key,
      "data-autofocus": index === 0,
      "aria-label": space === undefined ? label : flagName(label, track, space),
      onpointerenter: point,
      onpointerleave: leave,
      onclick: (/** @type {MouseEvent} */ event) => {
        const picked = /** @type {Element} */ (event.currentTarget).ariaPressed === "true";
        if (byFinger && !picked) on.select({ target: key });
        else on.send(actions);
      },
      onfocus: point,
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.repeat || (event.key !== "Enter" && event.key !== " ")) return;
        event.preventDefault();
        on.send(actions);
      },
    };
    return target(road, placeOfTarget(view, each), { leader: Boolean(leader), others, attributes });
  }

  /** @param {string | null} car */
  function setGhost(car) {
    if ((ghost?.livery.name ?? null) === car) return;
    ghost?.remove();
    ghost = car ? road.addCar(car, { ghost: true }) : null;
  }

  return {
    first: () => element.firstElementChild,
    byFinger: () => byFinger,

    /** @type {(view: View, turn: Turn, picked?: string) => void} */
    render(view, { car, targets }, picked) {
      redraw(element, targets, () =>
        targets.map((each, index) => control(view, each, index, targets)),
      );
      for (const each of element.children) {
        each.ariaPressed = String(each.getAttribute("data-key") === picked);
      }
      // Until one is picked, the ghost shows how far the car can get.
      resting = targets.find(({ key }) => key === picked) ?? targets.find(({ leader }) => !leader);
      setGhost(targets.length ? car : null);
      putGhost(resting);
    },

    clear() {
      redraw(element, [], () => null);
      setGhost(null);
    },
  };
}
