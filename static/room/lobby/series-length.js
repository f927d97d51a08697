/** How many races the room plays as a series. */

import { gettext, ngettext } from "../../lib/i18n.js";
import { selectControl, shownSetting } from "../../lib/settings.js";

const LENGTHS = [1, 2, 3, 4, 5, 6];

/** @param {number} races */
const lengthLabel = (races) =>
  races > 1 ? ngettext("{count} race", "{count} races", races) : gettext("Single race");

/**
 * @param {import("../net/protocol.js").Game} game
 * @param {{races: number, played: number}} series
 * @param {import("../../lib/settings.js").Change | false} change false for those who may only look
 */
export function seriesLength(game, { races, played }, change) {
  const about = { label: gettext("Series"), help: game.series_summary };
  if (!change) return shownSetting(about, lengthLabel(races));
  const possible = LENGTHS.filter((length) => length === 1 || length > played);
  return selectControl(
    about,
    possible.map((length) => [length, lengthLabel(length)]),
    races,
    change,
  );
}
