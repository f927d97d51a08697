/** The chips' names, and what they score. */

import { formatNumber, gettext, joinWithCommas, npgettext, pgettext } from "../../../lib/i18n.js";

/** @import { Colour, Counts, Guide } from "../types.js" */

/** @type {Record<Colour, string>} by its colour and the shape on it */
export const CHIP_NAMES = {
  yellow: gettext("yellow star"),
  magenta: gettext("magenta note"),
  green: gettext("green plane"),
  blue: gettext("blue shirt"),
  white: gettext("white ring"),
};

/** @type {Record<Colour, string>} */
export const COLOUR_NAMES = {
  // Translators: a chip's colour, alone in a list.
  yellow: pgettext("gift", "yellow"),
  magenta: pgettext("gift", "magenta"),
  green: pgettext("gift", "green"),
  blue: pgettext("gift", "blue"),
  white: pgettext("gift", "white"),
};

/** @type {Record<Colour, string>} */
export const CHIP_OBJECTS = {
  // Translators: one chip as a direct object. It fills {chip_object}, as in "Take yellow".
  yellow: pgettext("gift, as an object", "yellow"),
  magenta: pgettext("gift, as an object", "magenta"),
  green: pgettext("gift, as an object", "green"),
  blue: pgettext("gift, as an object", "blue"),
  white: pgettext("gift, as an object", "white"),
};

/** @type {Record<string, (count: number) => string>} */
const COUNTS = {
  yellow: (count) => npgettext("gifts", "{count} yellow", "{count} yellow", count),
  magenta: (count) => npgettext("gifts", "{count} magenta", "{count} magenta", count),
  green: (count) => npgettext("gifts", "{count} green", "{count} green", count),
  blue: (count) => npgettext("gifts", "{count} blue", "{count} blue", count),
  white: (count) => npgettext("gifts", "{count} white", "{count} white", count),
};

/** @param {Counts} counts */
export function chipList(counts) {
  const held = Object.entries(counts).flatMap(([colour, count]) =>
    count ? COUNTS[colour](count) : [],
  );
  return held.length ? joinWithCommas(held) : gettext("no gifts");
}

/** @param {Guide} guide */
const figures = ({ yellow, multipliers, set, white }) => ({
  most: yellow[0],
  second_most: yellow[1],
  first: multipliers[0],
  second: multipliers[1],
  set,
  white,
});

/** @param {Guide} guide */
export function guideInFull(guide) {
  const args = figures(guide);
  const points = joinWithCommas(guide.magenta.map((each) => formatNumber(each)));
  return {
    yellow: gettext("The most scores {most} points, the second most {second_most}", args),
    magenta: gettext("1 to {count} of them score {points} points", {
      count: guide.magenta.length,
      points,
    }),
    green: gettext("Every two score {points} points", { points: guide.green }),
    blue: gettext("Every three score {points} points", { points: guide.blue }),
    sets: gettext("One of each colour scores {set} points", args),
    white: gettext("Kept to the end: most +{white} points, fewest −{white}", args),
    home: gettext("First home scores ×{first} points, second ×{second}", args),
  };
}

/** @param {Guide} guide */
export function guideInBrief(guide) {
  const args = figures(guide);
  return {
    yellow: gettext("Most +{most}, second +{second_most}", args),
    magenta: guide.magenta.map((points) => `+${formatNumber(points)}`).join(" · "),
    green: gettext("+{points} a pair", { points: guide.green }),
    blue: gettext("+{points} a trio", { points: guide.blue }),
    sets: gettext("+{set} for all five", args),
    white: gettext("Kept: most +{white}, fewest −{white}", args),
    home: gettext("First home ×{first}, second ×{second}", args),
  };
}
