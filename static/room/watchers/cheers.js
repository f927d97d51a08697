/** Cheers, shown for a moment in a corner of the board. A page loads this with its first cheer. */

import { fill, h, svg } from "../../lib/dom.js";
import { loadGame } from "../../lib/games.js";
import { overlapArea } from "../../lib/geometry.js";
import { gettext, joinWithCommas } from "../../lib/i18n.js";
import { loadPart } from "../../lib/late-parts.js";
import { loadStyles } from "../../lib/loading.js";
import { isolate, seatColour } from "../../lib/names.js";
import { audioOutput } from "../../sound/output.js";
import { noise, tone } from "../../sound/synth.js";
import { pennant } from "./pennant.js";

/** @import {Cheer, State} from "../net/protocol.js" */
/** @typedef {Cheer & {element: HTMLElement, words: HTMLElement}} Shown */

const SHOWN_MS = 2800;
const NAMES_SHOWN = 3;
const CORNERS = ["bottom left", "bottom right", "top left", "top right"];
/** The controls, and the mark on the viewer's own piece. */
const NEVER_COVERED = "button, a, input, select, [role=button], [data-own]";
const CONFETTI = 12;

const stack = h("div", { class: "cheers", "aria-hidden": true });
/** By the seat that is cheered. @type {Map<number | null, Shown>} */
const shown = new Map();

/**
 * A cheer for somebody who is being cheered already only adds to the count.
 * @type {(table: import("../game-table.js").Table, state: State, cheers: Cheer[]) => Promise<void>}
 */
export async function showCheers({ overlay }, { room, view }, cheers) {
  const [{ game }] = await Promise.all([
    loadGame(room.game),
    loadPart(loadStyles("room/watchers/cheers.css")),
  ]);
  if (document.hidden) return;
  if (!shown.size) applaud();
  // Cheers take a while to gather, and another game may have begun meanwhile.
  for (const { seat, count, names } of cheers.filter(({ seat }) => room.seats[seat ?? 0])) {
    const cheer = shown.get(seat) ?? add(seat, seat === null ? null : game.piece(view, seat));
    cheer.count += count;
    cheer.names = [...new Set([...cheer.names, ...names])].slice(0, NAMES_SHOWN);
    fill(cheer.words, words(cheer, seat === null ? null : room.seats[seat].name));
  }
  if (stack.parentNode !== overlay.parentNode) overlay.after(stack);
  keepClearOfControls();
}

/** @type {(seat: number | null, piece: Element | null) => Shown} */
function add(seat, piece) {
  const words = h("p");
  const sign = h("span", { class: "piece" }, piece ?? pennant());
  const element = h("div", { class: "cheer" }, confetti(), sign, words);
  const cheer = { seat, count: 0, names: [], element, words };
  shown.set(seat, cheer);
  stack.append(element);
  setTimeout(() => {
    shown.delete(seat);
    element.remove();
  }, SHOWN_MS);
  return cheer;
}

/** @type {(cheer: Cheer, name: string | null) => import("../../lib/dom.js").Child[]} */
const words = ({ count, names }, name) => [
  h(
    "b",
    { class: "name" },
    name ? gettext("Go, {name}!", { name: isolate(name) }) : gettext("Go, go, go!"),
  ),
  count > 1 && h("span", { class: "numeral" }, `×${count}`),
  names.length > 0 && h("small", { class: "name" }, joinWithCommas(names.map(isolate))),
];

const confetti = () =>
  svg(
    "svg",
    { class: "confetti", viewBox: "-50 -50 100 100" },
    Array.from({ length: CONFETTI }, (_, index) =>
      svg("rect", {
        x: -2,
        y: index % 2 ? -48 : -38,
        width: 4,
        height: 9,
        rx: 1,
        transform: `rotate(${(360 * index) / CONFETTI})`,
        style: { fill: seatColour(index % 5) },
      }),
    ),
  );

/** Take the first corner that has no control in it. If all have one, the cheers are not seen. */
function keepClearOfControls() {
  const controls = [...(stack.parentElement?.querySelectorAll(NEVER_COVERED) ?? [])].map(
    (control) => control.getBoundingClientRect(),
  );
  stack.hidden = false;
  stack.hidden = !CORNERS.some((corner) => {
    stack.dataset.corner = corner;
    const box = stack.getBoundingClientRect();
    return !controls.some((control) => overlapArea(control, box) > 0);
  });
}

/** A small crowd, and one whistle. */
function applaud() {
  const output = audioOutput();
  if (!output) return;
  noise(output, {
    length: 1,
    volume: 0.12,
    attack: 0.2,
    filter: ["bandpass", [800, 1500, 1000], 0.8],
  });
  tone(output, { pitch: [1500, 2300, 1900], at: 0.1, length: 0.35, volume: 0.04, attack: 0.05 });
}
