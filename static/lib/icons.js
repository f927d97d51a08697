import { h, svg } from "./dom.js";

const SPEAKER = "M3 9h4l5-4v14l-5-4H3z";
const RING = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";

/** Strokes on a grid of 24. */
const PATHS = {
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 13 4 4L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
  menu: "M4 6h16M4 12h16M4 18h16",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14m8-14v14",
  previous: "M6 5v14M19 5v14l-9-7z",
  next: "M18 5v14M5 5v14l9-7z",
  undo: "M8 4 4 8l4 4M4 8h10a6 6 0 0 1 0 12H8",
  hint: "M10 21h4m-5-4c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  clock: `${RING}m9-5v5l3 2`,
  info: `${RING}m9-4v.1m0 4v4`,
  warning: "M12 3 2 20h20zm0 7v4m0 3v.1",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  send: "M4 4l17 8-17 8 3-8zm3 8h6",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 0-.1M7 17a2 2 0 1 0 0-.1",
  person: "M8 8a4 4 0 1 0 0-.1M4 21c0-8 16-8 16 0",
  bot: "M5 8h14v11H5zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3",
  crown: "M5 19 3 7l5 4 4-7 4 7 5-4-2 12z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0m7 0a3 3 0 1 0 0-.1",
  hidden: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M4 20 20 4",
  lock: "M5 11h14v9H5zm3 0V8a4 4 0 0 1 8 0v3",
  link: "m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  tv: "M3 5h18v12H3zm5 16h8",
  leave: "M10 4H4v16h6m6-12 4 4-4 4m4-4H9",
  flag: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 5 4 5m10-5h4q0 5-4 5m-5 4v5m-4 0h8",
  sound: `${SPEAKER}m13 0q2 3 0 6m3-9q4 6 0 12`,
  muted: `${SPEAKER}m13 0 6 6m0-6-6 6`,
  spin: "M20 12a8 8 0 1 1-3-6m0-4v4h-4m2 6a3 3 0 1 1-3-3",
  camera: "M3 7h4l2-3h6l2 3h4v13H3zm6 6a3 3 0 1 0 0-.1",
  gift: "M4 9h16v11H4zm8 0v11m0-11C4 9 8 0 12 9c4-9 8 0 0 0",
  chart: "M4 4v16h16M8 15l4-5 3 2 5-6",
  download: "M12 4v11m-5-4 5 5 5-5M4 20h16",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const attributes = { type: "button", class: "button quiet square", title: label, onclick };
  return h("button", { ...attributes, "aria-label": label }, icon(name));
}
