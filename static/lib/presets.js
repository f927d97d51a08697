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
 * The preset that these options amount to, if any.
 * @param {Game} game
 * @param {Record<string, any>} options
 */
export const matchingPreset = (game, options) =>
  Object.keys(game.presets).find((preset) =>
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
