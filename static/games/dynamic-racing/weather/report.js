/** What the weather does: a button and its dialog, and a legend for the television. */

import { h, svg } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { token } from "./drawing.js";
import { effectOf, SKIES, setUpText } from "./words.js";

/** @import {View, Weather} from "../types.js" */

/** @param {string} kind */
const skyIcon = (kind) =>
  svg(
    "svg",
    {
      class: "icon",
      viewBox: "0 0 24 24",
      "aria-hidden": true,
      style: { color: SKIES[kind].colour },
    },
    svg("path", { d: SKIES[kind].sign }),
  );

/** @param {ReturnType<typeof effectOf>} effect */
const tokenIcon = (effect) =>
  svg(
    "svg",
    { class: "dr-token-icon", viewBox: "-34 -34 68 68", "aria-hidden": true },
    token(effect),
  );

/** @param {Weather} weather */
const weatherName = ({ kind }) => gettext("Weather: {sky}", { sky: SKIES[kind].name });

/** @type {(weather: Weather, open: () => void) => HTMLElement} */
export const weatherButton = (weather, open) =>
  h(
    "button",
    {
      class: "dr-weather",
      "aria-label": weatherName(weather),
      "aria-haspopup": "dialog",
      onclick: open,
    },
    h("span", {}, skyIcon(weather.kind), h("b", {}, SKIES[weather.kind].name)),
  );

/** @type {(weather: Weather, index: number) => string} */
const cornerTitle = ({ corners }, index) =>
  gettext("Corner {number}, limit {limit}", { number: index + 1, limit: corners[index].limit });

/** @type {import("../../../table/live-dialog.js").LiveDialog<View>} */
export const weatherDialog = {
  title: gettext("Weather and road"),
  facts: ({ view }) => view.weather,
  draw({ view }) {
    /** @type {Weather} */
    const weather = view.weather;
    /** @type {(picture: Element, title: string, text: string) => HTMLElement} */
    const row = (picture, title, text) =>
      h("li", {}, picture, h("p", {}, h("b", {}, title), " ", text));
    return h("ul", { class: "dr-conditions" }, [
      row(skyIcon(weather.kind), SKIES[weather.kind].name, setUpText(weather)),
      ...weather.corners.map((condition, index) => {
        const effect = effectOf(condition);
        return row(tokenIcon(effect), cornerTitle(weather, index), effect.text);
      }),
    ]);
  },
};

/** @param {Weather} weather */
export function weatherLegend(weather) {
  const kinds = new Map(weather.corners.map((each) => [effectOf(each).title, effectOf(each)]));
  return h("ul", { class: "dr-legend" }, [
    h("li", {}, skyIcon(weather.kind), h("b", {}, SKIES[weather.kind].name)),
    ...[...kinds.values()].map((effect) => h("li", {}, tokenIcon(effect), effect.title)),
  ]);
}
