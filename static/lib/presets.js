/** A game's named ways to play. */

import { gettext } from "./i18n.js";
import { caption, radioControl } from "./settings.js";

/** @import {Game} from "../room/net/protocol.js" */

/**
 * The options that a preset stands for. Those that no preset sets, such as the track, are left
 * out, so that choosing a preset keeps them.
 * @param {Game} game
 * @param {string} [preset] by default the first
 */
export function presetOptions({ options, presets }, preset = Object.keys(presets)[0]) {
  const isSet = (/** @type {string} */ name) =>
    Object.values(presets).some((each) => each.options[name] !== options[name].default);
  return Object.fromEntries(
    Object.entries(presets[preset]?.options ?? {}).filter(([name]) => isSet(name)),
  );
}

/**
 * The length of series that a preset stands for. If no preset of the game is a series, it is
 * undefined, so that choosing one keeps the length.
 * @param {Game} game
 * @param {string} [preset] by default the first
 */
export const presetSeries = ({ presets }, preset = Object.keys(presets)[0]) =>
  Object.values(presets).some(({ series }) => series > 1) ? presets[preset].series : undefined;

/**
 * The preset that these options and this length of series amount to, if any.
 * @param {Game} game
 * @param {Record<string, any>} options
 * @param {number} races
 */
export const matchingPreset = (game, options, races) =>
  Object.keys(game.presets).find(
    (preset) =>
      (presetSeries(game, preset) ?? races) === races &&
      Object.entries(presetOptions(game, preset)).every(([name, value]) => options[name] === value),
  );

/**
 * @param {Game} game
 * @param {string | undefined} chosen
 * @param {import("./settings.js").Change} change is given a preset's id
 */
export const presetControl = (game, chosen, change) =>
  radioControl(
    { label: gettext("Way to play"), look: "presets" },
    Object.entries(game.presets).map(([id, { label, description }]) => [
      id,
      caption(label, description),
    ]),
    chosen,
    change,
  );
