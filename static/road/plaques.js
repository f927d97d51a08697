/** The track's name with its figures, and the bays where cars park once they are home. */

import { svg } from "../lib/dom.js";
import { translateLabel } from "../lib/i18n.js";
import { groupAt, label, path, times } from "./draw.js";

/** @typedef {import("./site.js").Site} Site */
/** @typedef {import("./types.js").Theme} Theme */

/** The tracks have room for a paddock this wide, so more cars get narrower bays. */
const PADDOCK_WIDTH = 240;
/** The width of a bay that would hold a car at full size. */
const CAR_WIDTH = 44.5;
const MEDALS = ["#ffd23f", "#dfe4ea", "#f0a868"];

/** @type {(width: number, height: number, fill: string) => SVGElement[]} */
function panel(width, height, fill) {
  const box = { x: -width / 2, y: -height / 2, width, height, rx: 11 };
  return [
    svg("rect", { ...box, fill: "#0004", transform: "translate(3 6)" }),
    svg("rect", { ...box, fill, stroke: "#fff6e0", "stroke-width": 3 }),
  ];
}

/** @type {(site: Site, theme: Theme, name: string, facts: {value: number, label: string}[]) => SVGElement} */
export function drawPlaque(site, { plaque: [x, y], ink }, name, facts) {
  const [width, height] = facts.length ? [244, 116] : [244, 48];
  const top = -height / 2;
  const title = label(translateLabel(name), 0, top + 24, 28, "#fff6e0");
  title.setAttribute("font-style", "italic");
  return groupAt(
    site.claim(x, y, width + 10, height + 10),
    ...panel(width, height, ink),
    title,
    ...facts.flatMap((fact, index) => [
      path(["#fff5", `M${index * 76 - 108} ${top + 47}h64`, 2]),
      label(fact.value, index * 76 - 76, top + 70, 34, "#ffd23f"),
      label(fact.label, index * 76 - 76, top + 98, 18, "#fff6e0"),
    ]),
  );
}

/** @type {(site: Site, theme: Theme, bays?: number) => {element: SVGElement, bays: import("./types.js").Pose[], carScale: number}} */
export function drawPaddock(site, { paddock: [x, y], asphalt }, bays = 6) {
  const [width, height] = [PADDOCK_WIDTH + 8, 90];
  const bayWidth = PADDOCK_WIDTH / bays;
  const middle = site.claim(x, y, width + 8, height + 8);
  const columns = times(bays, (bay) => (bay - (bays - 1) / 2) * bayWidth);
  const dividers = columns.slice(1).map((at) => `M${at - bayWidth / 2} -26v62`);
  return {
    element: groupAt(
      middle,
      ...panel(width, height, asphalt),
      path(["#fff7", dividers.join(""), 2]),
      path(["#15161a", `M${-width / 2 + 8} -36h${width - 16}`, 10, "1 0"]),
      path(["#fff", `M${-width / 2 + 8} -38.5h${width - 16}m0 5h${16 - width}`, 5, "5 5"]),
      ...columns.map((at, bay) => label(bay + 1, at, 8, 22, MEDALS[bay] ?? "#fffa")),
    ),
    bays: columns.map((at) => ({ x: middle.x + at, y: middle.y + 9, angle: -90 })),
    carScale: bayWidth / CAR_WIDTH,
  };
}
