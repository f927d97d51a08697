/** The lap as a straight line, with the bet lines and every car, for when the camera shows only a part. */

import { h } from "../../../lib/dom.js";
import { markIcon } from "../../../lib/marks.js";
import { CARS, lapLength, lapShare } from "../selectors.js";

/** @param {any} track */
export function createLapBar(track) {
  /** @type {number[]} */
  const sections = track.sections;
  const lines = sections.map((at) => h("i", { style: { "--at": at / lapLength(track) } }));
  const dots = CARS.map(({ name, colour }) =>
    h("span", { "data-paint": name, style: { "--paint": colour } }, markIcon(name)),
  );

  return {
    element: h("div", { class: "tr-lap-bar", "aria-hidden": true }, lines, dots),

    /** @param {import("../types.js").Scene} scene */
    render({ view }) {
      for (const [index, { name }] of CARS.entries()) {
        const { style } = dots[index];
        style.setProperty("--at", `${lapShare(track, view.cars[name].space)}`);
        style.zIndex = `${CARS.length - view.order.indexOf(name)}`;
      }
    },
  };
}
