/** The weather and the road's conditions, as signs and in plain words. */

import { gettext, pgettext } from "../../../lib/i18n.js";
import { SIGNS } from "../art.js";
import { sentences } from "../text/terms.js";

/** @import {Condition, Weather} from "../types.js" */

const CLOUD = "M7 15a4 4 0 0 1 0-8 5.5 5.5 0 0 1 10.5 1 3.5 3.5 0 0 1 0 7z";

/** @type {Record<string, {name: string, sign: string, colour: string}>} a sign is strokes on a grid of 24 */
export const SKIES = {
  cloud: {
    name: pgettext("weather", "Cloud"),
    sign: "M7 18a4.5 4.5 0 0 1 0-9 5.5 5.5 0 0 1 10.5 1 4 4 0 0 1 0 8z",
    colour: "#c9d1dc",
  },
  fog: {
    name: pgettext("weather", "Fog"),
    sign: "M4 12a4 4 0 0 1 3-5 5.5 5.5 0 0 1 10.5 1 3.5 3.5 0 0 1 3 4M2 15h16M6 19h16",
    colour: "#e9edf2",
  },
  storm: { name: pgettext("weather", "Storm"), sign: `${CLOUD}m6-3-3 6h4l-2 5`, colour: "#c3a6ff" },
  snow: {
    name: pgettext("weather", "Snow"),
    sign: `${CLOUD}m0 4v.1m5 0v.1m5 0v.1M9.5 22v.1m5 0v.1`,
    colour: "#e3f6ff",
  },
  rain: {
    name: pgettext("weather", "Rain"),
    sign: `${CLOUD}m1 3-1 4m6-4-1 4m6-4-1 4`,
    colour: "#6cb8ff",
  },
  sun: {
    name: pgettext("weather", "Sun"),
    sign: "M7.5 12a4.5 4.5 0 1 0 0-.1M12 1v3m0 16v3M1 12h3m16 0h3M4 4l2 2m12 12 2 2M4 20l2-2M18 6l2-2",
    colour: "#ffd23f",
  },
};

/** @type {Record<string, (count: number) => string>} */
const SET_UP = {
  stress: (count) =>
    count > 0
      ? gettext("Everybody has {count} more Stress.", { count })
      : gettext("Everybody has {count} less Stress.", { count: -count }),
  turbo: (count) =>
    count > 0
      ? gettext("Everybody has {count} more Turbo.", { count })
      : gettext("Everybody has {count} less Turbo.", { count: -count }),
  turbo_in_deck: (count) => gettext("{count} of each engine’s Turbo start in the deck.", { count }),
  turbo_in_discard: (count) => gettext("{count} Turbo start in each discard pile.", { count }),
};

/** @param {Weather} weather */
export const setUpText = ({ set_up: changes }) =>
  sentences(...Object.entries(changes).map(([what, count]) => SET_UP[what](count)));

/** @typedef {{sign: string, mark: string, title: string, text: string}} Effect `mark` is set beside the sign */

/** @type {Record<string, (count: number) => Effect>} by a corner's token, or by a sector's effect */
const EFFECTS = {
  limit_up: () => ({
    sign: SIGNS.limit,
    mark: "+1",
    title: gettext("Limit raised"),
    text: gettext("The limit is 1 higher than usual, as its sign shows."),
  }),
  limit_down: () => ({
    sign: SIGNS.limit,
    mark: "−1",
    title: gettext("Limit lowered"),
    text: gettext("The limit is 1 lower than usual, as its sign shows."),
  }),
  overheat: () => ({
    sign: SIGNS.turbo,
    mark: "+1",
    title: gettext("Speeding costs 1 more"),
    text: gettext("Going over the limit costs 1 more Turbo."),
  }),
  free_acceleration: () => ({
    sign: SIGNS.accelerate,
    mark: "",
    title: gettext("Free acceleration"),
    text: gettext("Up to the next corner, accelerating costs no Turbo."),
  }),
  slipstream: (count) => ({
    sign: SIGNS.slipstream,
    mark: `+${count}`,
    title: gettext("Longer slipstream"),
    text: gettext("Up to the next corner, a slipstream may be {count} longer.", { count }),
  }),
  cooldown: (count) => ({
    sign: SIGNS.cool,
    mark: `+${count}`,
    title: gettext("More cooling"),
    text: gettext("Up to the next corner, you cool {count} more.", { count }),
  }),
  no_cooling: () => ({
    sign: SIGNS.cool,
    mark: "×",
    title: gettext("No cooling"),
    text: gettext("Up to the next corner, nobody can cool."),
  }),
  no_slipstream: () => ({
    sign: SIGNS.slipstream,
    mark: "×",
    title: gettext("No slipstream"),
    text: gettext("Up to the next corner, no slipstream can start."),
  }),
};

/** None is yellow, which on the road means a forecast. @type {Record<string, string>} */
const COLOURS = {
  limit_up: "#8ff0b0",
  limit_down: "#ffb0a6",
  overheat: "#ffa25c",
  free_acceleration: "#8ff0b0",
  slipstream: "#ff9fe0",
  cooldown: "#7fd0ff",
  no_cooling: "#f1f3f7",
  no_slipstream: "#f1f3f7",
};

/** What a corner's token does, and how it looks. @type {(condition: Condition) => Effect & {colour: string}} */
export function effectOf({ token, sector }) {
  const [name, count] = sector ? Object.entries(sector.effect)[0] : [token, 1];
  return { ...EFFECTS[name](count), colour: COLOURS[name] };
}
