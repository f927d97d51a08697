/** Each player's chance of winning through the game. The chart is also a slider for the replay. */

import { fill, h, svg } from "../lib/dom.js";
import { formatNumber, gettext, joinWithCommas } from "../lib/i18n.js";
import { nameTag } from "../lib/names.js";
import { setText } from "../lib/redraw.js";
import { lineSample, stroke } from "../replay/chart-lines.js";

/** @import {Line} from "../replay/chart-lines.js" */
/** @typedef {import("./request.js").Review["chances"]} Samples */

const HEIGHT = 132;
const EDGE = { top: 22, right: 10, bottom: 6, left: 46 };
const PIN_RADIUS = 9;

/** @param {number} chance */
const percent = (chance) => formatNumber(chance, { style: "percent" });

/**
 * @param {Samples} samples in order of their steps
 * @param {{lines: Line[], seat: number, pins: number[], last: number, seek: (at: number) => void}} parts
 *   `lines` are by seat, and `pins` are the moments to number
 */
export function createChances(samples, { lines, seat, pins, last, seek }) {
  const plot = svg("svg", { height: HEIGHT, "aria-hidden": true });
  const cursor = svg("line", { class: "chart-cursor", y1: EDGE.top - 4, y2: HEIGHT });
  const title = gettext("Chance of winning");
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    max: last,
    "aria-label": title,
    style: { left: `${EDGE.left}px`, width: `calc(100% - ${EDGE.left + EDGE.right}px)` },
    oninput: () => seek(slider.valueAsNumber),
  });
  const figures = lines.map(() => h("b", { class: "numeral" }));
  const key = lines.map((line, index) =>
    h(
      "li",
      { "data-own": index === seat },
      lineSample(line, dashesOf(index)),
      nameTag(line.label),
      figures[index],
    ),
  );
  const element = h(
    "figure",
    { class: "chart review-chances" },
    h("figcaption", { class: "eyebrow" }, title),
    h("div", { class: "review-plot" }, plot, slider),
    h("ul", { class: "chart-key" }, key),
  );
  let width = 0;

  /** The reviewed seat's line is the unbroken one. @param {number} each */
  function dashesOf(each) {
    return (each - seat + lines.length) % lines.length;
  }
  /** @param {number} at */
  const x = (at) => EDGE.left + (at / (last || 1)) * (width - EDGE.left - EDGE.right);
  /** @param {number} chance */
  const y = (chance) => HEIGHT - EDGE.bottom - chance * (HEIGHT - EDGE.top - EDGE.bottom);

  function draw() {
    const rows = [0, 0.5, 1].flatMap((chance) => [
      svg("line", { x1: x(0), x2: x(last), y1: y(chance), y2: y(chance) }),
      svg("text", { class: "chart-value", x: EDGE.left - 5, y: y(chance) }, percent(chance)),
    ]);
    /** @param {number} each */
    const points = (each) =>
      samples.map(({ step, chances }) => `${x(step)},${y(chances[each])}`).join(" ");
    const end = samples[samples.length - 1].step;
    const area = svg("polygon", {
      class: "review-area",
      points: `${x(0)},${y(0)} ${points(seat)} ${x(end)},${y(0)}`,
      style: { fill: lines[seat].colour },
    });
    const strokes = lines.map(({ colour }, each) => stroke(dashesOf(each), colour, points(each)));
    const own = svg("g", { class: "review-own" }, strokes.splice(seat, 1));
    fill(plot, svg("g", { class: "chart-axes" }, rows), area, cursor, strokes, own, drawPins());
  }

  /** Numbers that would overlap are pushed apart, and lean over to their moments. */
  function drawPins() {
    let left = -Infinity;
    return pins
      .map((at, index) => ({ at, number: index + 1 }))
      .sort((one, other) => one.at - other.at)
      .map(({ at, number }, index) => {
        const furthest = width - PIN_RADIUS - (pins.length - 1 - index) * 2 * PIN_RADIUS;
        left = Math.min(Math.max(x(at), left + 2 * PIN_RADIUS), furthest);
        return svg(
          "g",
          { class: "review-pin" },
          svg("path", { d: `M${left} ${PIN_RADIUS}L${x(at)} ${EDGE.top + 4}V${y(0)}` }),
          svg("circle", { cx: left, cy: PIN_RADIUS, r: PIN_RADIUS }),
          svg("text", { x: left, y: PIN_RADIUS }, number),
        );
      });
  }

  const moveCursor = () =>
    cursor.setAttribute("transform", `translate(${x(slider.valueAsNumber)})`);

  new ResizeObserver(([{ contentRect }]) => {
    width = contentRect.width;
    draw();
    moveCursor();
  }).observe(element);

  return {
    element,

    /** @param {number} at */
    show(at) {
      const { chances } = samples.findLast(({ step }) => step <= at) ?? samples[0];
      slider.valueAsNumber = at;
      moveCursor();
      for (const [each, figure] of figures.entries()) setText(figure, percent(chances[each]));
      const told = lines.map(({ label }, each) => `${label} ${percent(chances[each])}`);
      // Translators: {chances} lists each player with their chance of winning.
      slider.ariaValueText = gettext("Move {move}: {chances}", {
        move: at,
        chances: joinWithCommas(told),
      });
    },
  };
}
