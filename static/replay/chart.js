/** Positions or scores over time. Each line has its own dashes, and its mark at the end. */

import { fill, h, svg } from "../lib/dom.js";
import { clamp } from "../lib/geometry.js";
import { formatNumber, formatOrdinal, gettext, joinWithCommas } from "../lib/i18n.js";
import { nameTag } from "../lib/names.js";
import { lineSample, MARK_RADIUS, markAt, stroke } from "./chart-lines.js";

/** @import {Progress} from "../table/contract.js" */
/** @typedef {Progress & {at: number}} Sample the last moment of one round or turn */

const HEIGHT = 220;
const EDGE = { top: 12, right: 30, bottom: 38, left: 34 };
const MOST_TICKS = 6;

/**
 * @param {Progress[]} history one for each moment
 * @param {(at: number) => void} seek
 */
export function createChart(history, seek) {
  const samples = history
    .map((progress, at) => ({ ...progress, at }))
    .filter(({ time, at }) => time !== history[at + 1]?.time);
  const final = samples[samples.length - 1];
  const cursor = svg("line", { class: "chart-cursor", y1: 4, y2: HEIGHT - EDGE.bottom + 4 });
  const plot = svg("svg", { height: HEIGHT, role: "img", "aria-label": inWords(samples, final) });
  const element = h(
    "figure",
    { class: "chart" },
    h("figcaption", { class: "eyebrow" }, final.title),
    [plot, h("ul", { class: "chart-key" }, final.series.map(keyEntry))],
  );
  let scales = scalesFor(samples, 0);
  let shown = 0;

  /** @param {number} at */
  function moveCursor(at) {
    shown = at;
    cursor.setAttribute("transform", `translate(${scales.x(history[at].time)})`);
  }

  new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return;
    scales = scalesFor(samples, contentRect.width);
    fill(plot, axes(final, scales), cursor, lines(samples, scales), endMarks(final, scales));
    moveCursor(shown);
  }).observe(element);

  plot.addEventListener("click", ({ clientX }) => {
    const x = clientX - plot.getBoundingClientRect().left;
    const distance = (/** @type {Sample} */ sample) => Math.abs(scales.x(sample.time) - x);
    seek(samples.reduce((a, b) => (distance(b) < distance(a) ? b : a)).at);
  });

  return { element, moveCursor };
}

/** @typedef {ReturnType<typeof scalesFor>} Scales */

/**
 * @param {Sample[]} samples
 * @param {number} width
 */
function scalesFor(samples, width) {
  const times = samples.map((sample) => sample.time);
  const values = samples.flatMap((sample) => sample.series.map((line) => line.value));
  const [bottom, top] = [HEIGHT - EDGE.bottom, EDGE.top];
  const [low, high] = samples[0].lowIsGood ? [top, bottom] : [bottom, top];
  const across = scale(times, EDGE.left, width - EDGE.right);
  const up = scale(values, low, high);
  return { x: across.place, y: up.place, times: across.ticks, values: up.ticks, width };
}

/**
 * Where numbers go between two pixels, and a few round ones to label.
 * @param {number[]} numbers
 * @param {number} from
 * @param {number} to
 */
function scale(numbers, from, to) {
  const [least, most] = numbers.length ? [Math.min(...numbers), Math.max(...numbers)] : [0, 0];
  const span = most - least || 1;
  const power = 10 ** Math.max(0, Math.floor(Math.log10(span / MOST_TICKS)));
  const step = power * ([1, 2, 5].find((size) => span / (size * power) < MOST_TICKS) ?? 10);
  const ticks = [];
  for (let tick = Math.ceil(least / step) * step; tick <= most; tick += step) ticks.push(tick);
  return { ticks, place: (/** @type {number} */ n) => from + ((n - least) / span) * (to - from) };
}

/** @type {(progress: Progress, value: number) => string} */
const valueLabel = ({ lowIsGood }, value) =>
  lowIsGood ? formatOrdinal(value) : formatNumber(value, { notation: "compact" });

/** @type {(final: Progress, scales: Scales) => Element} */
function axes(final, { x, y, times, values, width }) {
  const rows = values.flatMap((value) => [
    svg("line", { x1: EDGE.left, x2: width - EDGE.right, y1: y(value), y2: y(value) }),
    svg("text", { class: "chart-value", x: EDGE.left - 6, y: y(value) }, valueLabel(final, value)),
  ]);
  const columns = times.map((time) => svg("text", { x: x(time), y: HEIGHT - 24 }, time));
  const label = svg("text", { x: width / 2, y: HEIGHT - 8 }, final.timeLabel);
  return svg("g", { class: "chart-axes" }, rows, columns, label);
}

/** @type {(samples: Sample[], scales: Scales) => Element[]} */
function lines(samples, { x, y }) {
  return samples[samples.length - 1].series.map(({ colour }, index) => {
    const points = samples
      .filter(({ series }) => series[index])
      .map(({ time, series }) => `${x(time)},${y(series[index].value)}`);
    return stroke(index, colour, points.join(" "));
  });
}

/**
 * Marks of lines that end close together are pushed apart, in order.
 * @type {(final: Progress, scales: Scales) => Element[]}
 */
function endMarks({ series }, { y, width }) {
  const gap = 2 * MARK_RADIUS + 1;
  let above = -Infinity;
  return series
    .toSorted((a, b) => y(a.value) - y(b.value))
    .map((line, index) => {
      const lowest = HEIGHT - EDGE.bottom - (series.length - 1 - index) * gap;
      above = clamp(y(line.value), above + gap, lowest);
      return markAt(line, width - EDGE.right + MARK_RADIUS + 4, above);
    });
}

/** @type {(line: Progress["series"][0], index: number) => Element} */
const keyEntry = (line, index) => h("li", {}, lineSample(line, index), nameTag(line.label));

/** @type {(samples: Sample[], final: Progress) => string} */
function inWords(samples, final) {
  const stride = Math.ceil(samples.length / MOST_TICKS);
  const few = samples.filter((_, index) => (samples.length - 1 - index) % stride === 0);
  const told = final.series.map(({ label }, index) => ({
    label,
    values: few.flatMap(({ series }) =>
      series[index] ? valueLabel(final, series[index].value) : [],
    ),
  }));
  const series = told.map(({ label, values }) =>
    // Translators: a line of a chart, read out: who it is, and a few of its values.
    gettext("{label}: {values}.", { label, values: joinWithCommas(values) }),
  );
  return [`${final.title}.`, ...series].join(" ");
}
