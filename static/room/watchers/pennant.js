import { svg } from "../../lib/dom.js";

/** The sign of a cheer: a fan's pennant on its stick. */
export const pennant = () =>
  svg("svg", { class: "icon pennant", viewBox: "0 0 24 24", "aria-hidden": true }, [
    svg("path", { d: "M7 3c5 0 8 5 15 5-5 4-10 3-16.6 5.5z", fill: "currentColor" }),
    svg("path", { d: "M7 3 4 22" }),
  ]);
