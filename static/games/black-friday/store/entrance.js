/** The front of the store: its wall, doors, sign and checkouts. */

import { svg } from "../../../lib/dom.js";
import { pgettext } from "../../../lib/i18n.js";
import { LANE, WALL } from "./layout.js";
import { ware } from "./shelves.js";

/** @import { Box } from "../../../table/contract.js" */
/** @import { Layout } from "./layout.js" */

const SIGN_WIDTH = 206;
const DOORWAY = 66;

/**
 * The screen that shows the lap, to the right of the doors.
 * @param {Layout} layout
 */
export function displayBox({ spaces: [start] }) {
  return { x: start.x + start.width / 2 + DOORWAY, y: 7, width: 136, height: 54 };
}

/** @param {Layout} layout */
export function frontWall(layout) {
  const { width, spaces } = layout;
  const doorsAt = spaces[0].x + spaces[0].width / 2;
  const display = displayBox(layout);
  const left = doorsAt - DOORWAY;
  const right = display.x + display.width + 10;
  const signOnLeft = left > SIGN_WIDTH;
  return svg(
    "g",
    {},
    svg("rect", { width, height: WALL, fill: "#2a2030" }),
    svg("rect", { y: WALL - 7, width, height: 7, fill: "#b8322b" }),
    svg("rect", { y: WALL, width, height: 7, fill: "#3a231426" }),
    svg("rect", { ...display, rx: 7, fill: "#0f0b13", stroke: "#66577a", "stroke-width": 2 }),
    neonSign(signOnLeft ? left / 2 : right + SIGN_WIDTH / 2),
    bunting(signOnLeft ? right : right + SIGN_WIDTH + 8, width - 10),
    doors(doorsAt),
  );
}

/** @param {number} x */
function neonSign(x) {
  const lettering = { x, y: 41, textLength: SIGN_WIDTH - 28, lengthAdjust: "spacingAndGlyphs" };
  const bulbs = { x: x - SIGN_WIDTH / 2, y: 10, width: SIGN_WIDTH, height: 44, rx: 9 };
  return [
    svg("rect", { ...bulbs, fill: "#150f1b", stroke: "#b8322b", "stroke-width": 7 }),
    svg("rect", { ...bulbs, class: "bf-bulbs" }),
    svg("text", { ...lettering, class: "bf-neon" }, pgettext("sign in the store", "BLACK FRIDAY")),
  ];
}

/**
 * @param {number} from
 * @param {number} to
 */
function bunting(from, to) {
  const count = Math.max(0, Math.floor((to - from) / 24));
  return Array.from({ length: count }, (_, n) => {
    const along = (n + 0.5) / count;
    const [x, y] = [from + (to - from) * along, 12 + Math.min(count, 12) * 7 * along * (1 - along)];
    const transform = `translate(${x} ${y}) rotate(${(0.5 - along) * 28})`;
    return svg("path", { d: "M-11 0h22L0 25z", fill: n % 2 ? "#f7ecd6" : "#d9483c", transform });
  });
}

/** @param {number} x */
function doors(x) {
  return svg(
    "g",
    { transform: `translate(${x} 0)` },
    svg("path", { d: `M-57 ${WALL}V9H57V${WALL}z`, fill: "#c5ccd6" }),
    svg("path", { d: `M-53 13h51v${WALL - 16}h-51zM2 13h51v${WALL - 16}H2z`, fill: "#23407a" }),
    svg("path", {
      d: "M-53 71V48h12V38h13v16h10V44h16v27zM2 71V50h11V34h14v18h12V42h14v29z",
      fill: "#142449",
    }),
    svg("path", {
      d: "M-37 43h4v4h-4zM17 39h4v4h-4zM44 48h4v4h-4zM-30 19a5 5 0 1 0 6 7 6 6 0 0 1-6-7",
      fill: "#ffe9a8",
    }),
    svg("path", { d: "M-53 60-18 13h10L-50 71h-3zM8 71l40-58h5v8L19 71z", fill: "#ffffff21" }),
    svg("path", { d: "M-9 36h3v18h-3zM6 36h3v18H6z", fill: "#eef2f7" }),
  );
}

/**
 * A counter with its belt and till, and a trolley in front.
 * @param {Box} box
 * @param {number} number
 */
export function checkout(box, number) {
  return svg(
    "g",
    { transform: `translate(${box.x + box.width / 2} ${box.y + LANE / 2})` },
    svg("rect", { x: -60, y: 18, width: 122, height: 14, rx: 6, fill: "#3a231430" }),
    svg("path", { d: "M-58-4H58v30H-58z", fill: "#b8322b" }),
    svg("path", { d: "M-58 6H58v5H-58z", fill: "#f7ecd6" }),
    svg("rect", { x: -61, y: -24, width: 122, height: 23, rx: 4, fill: "#c5ccd6" }),
    svg("rect", { x: -14, y: -21, width: 71, height: 16, rx: 3, fill: "#37323d" }),
    svg("path", { d: "M-50-7l3-14h26l3 14zM-37-21v-8h6v8zM-48-44h28v17h-28z", fill: "#37323d" }),
    svg("path", { d: "M-45-41h22v11h-22z", fill: "#8fe3b0" }),
    ware("gift", number * 2, "translate(3 -10)"),
    ware(["teddy", "radio", "robot"][number % 3], number + 2, "translate(35 -10)"),
    svg(
      "g",
      { transform: `translate(${number % 2 ? -22 : 24} 46)` },
      svg("ellipse", { rx: 24, ry: 4, fill: "#3a231430" }),
      ware("gift", number + 3, "translate(2 -15)"),
      svg("path", {
        class: "bf-trolley",
        d: "M-27-33h7l7 27h29M-19-28h40l-4 15h-32M-17-21h36M-9-28l2 15M1-28v15M11-28l-2 15",
      }),
      svg("path", { d: "M-10-6a3 3 0 1 0 .1 0M13-6a3 3 0 1 0 .1 0", fill: "#37323d" }),
    ),
  );
}
