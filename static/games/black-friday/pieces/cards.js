import { card } from "../../../lib/card.js";
import { h, svg } from "../../../lib/dom.js";

/**
 * A movement card: its number on a price tag, and below it how far its boost goes.
 * @param {number | null} value null for one that is face down
 * @param {number[]} boosts
 * @param {import("../../../lib/dom.js").Attributes} [attributes]
 */
export function movementCard(value, boosts, attributes = {}) {
  const classes = `bf-card ${value ? "" : "face-down"} ${attributes.class ?? ""}`;
  return card(value ? face(value, boosts[value - 1]) : null, { ...attributes, class: classes });
}

/**
 * @param {number} value
 * @param {number | undefined} furthest
 */
function face(value, furthest) {
  const steps = Array.from({ length: value }, (_, n) => `M${23.5 - value * 3 + n * 6} 57l3 4-3 4`);
  return [
    svg(
      "svg",
      { viewBox: "0 0 50 70", "aria-hidden": true },
      svg("path", { class: "bf-tag", d: "M19 5h12l11 11v30q0 3-3 3H11q-3 0-3-3V16z" }),
      svg("circle", { cx: 25, cy: 11, r: 2.3, fill: "#fbf5e9" }),
      svg("text", { class: "bf-tag-number", x: 25, y: 43 }, value),
      svg("path", { class: "bf-tag-foot", d: "M0 53h50v17H0z" }),
      furthest
        ? [
            svg("path", { class: "bf-tag-bolt", d: "M11 55l-6 8h4l-1 5 6-8h-4z", fill: "#ffd83d" }),
            svg("text", { class: "bf-tag-boost", x: 30, y: 66 }, `${value}–${furthest}`),
          ]
        : svg("path", { class: "bf-tag-steps", d: steps.join("") }),
    ),
    h("b", { class: "bf-card-plain", "aria-hidden": true }, value),
  ];
}
