/** An upgrade's face: its speeds, its picture, and its symbols along the foot. */

import { svg } from "../../../lib/dom.js";
import { formatNumber } from "../../../lib/i18n.js";
import { SIGNS } from "../art.js";
import { emblem } from "./emblems.js";
import { SYMBOLS, symbolsOf } from "./symbols.js";

/** @import {Design} from "../types.js" */

const WIDTH = 50;
/** By the number of symbols: the size of a sign, and whether its figure stands beside it or below. */
const FEET = [
  { size: 17, beside: true },
  { size: 13, beside: true },
  { size: 11, beside: false },
];

/** @type {(card: string, design: Design) => SVGElement[]} */
export function upgradeFace(card, design) {
  const { speeds, symbols } = design;
  const speed = `${speeds.join("/")}${"+".repeat(symbols.plus ?? 0)}`;
  const shown = symbolsOf(design);
  // A limit's figure has a sign, so it takes more room.
  const foot =
    FEET[Math.min(shown.length + Number(shown.length > 1 && "limit" in symbols), FEET.length) - 1];
  return [
    svg("path", { class: "dr-sheen", d: "M0 0h50v14L0 40z" }),
    svg("g", { transform: "translate(12 22) scale(1.08)" }, emblem(card)),
    svg(
      "text",
      { class: `dr-speeds ${speed.length > 3 || symbols.plus > 1 ? "long" : ""}`, x: 24, y: 19 },
      speed,
    ),
    svg("path", { class: "dr-foot", d: "M0 49h50v21H0z" }),
    ...shown.map(([name, count], index) =>
      footSymbol(name, count, ((index + 0.5) * WIDTH) / shown.length, foot),
    ),
  ];
}

/** @type {(name: string, count: number, middle: number, foot: (typeof FEET)[number]) => SVGElement} */
function footSymbol(name, count, middle, { size, beside }) {
  const { sign, figure: signDisplay } = SYMBOLS[name];
  const figure = signDisplay ? formatNumber(count, { signDisplay }) : "";
  const figureWidth = beside ? figure.length * size * 0.5 : 0;
  const [left, top] = [middle - (size + figureWidth) / 2, beside || !figure ? 59.5 - size / 2 : 50];
  const text = beside
    ? { x: left + size + figureWidth / 2, y: 59.5 + size * 0.3, "font-size": size * 0.8 }
    : { x: middle, y: 68.5, "font-size": 9 };
  return svg("g", { class: `dr-symbol dr-${sign}-sign` }, [
    svg("path", { d: SIGNS[sign], transform: `translate(${left} ${top}) scale(${size / 24})` }),
    svg("text", text, figure),
  ]);
}
