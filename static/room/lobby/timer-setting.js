/** The move timer. Its list also chooses between playing now and playing over days. */

import { gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { selectControl, shownSetting } from "../../lib/settings.js";

/** @typedef {{slow: boolean, timer: number}} Timing */

const HOUR = 3600;
const DAY = 24 * HOUR;
const GROUPS = [
  {
    slow: false,
    label: pgettext("as against over days", "Play now"),
    timers: [15, 30, 60, 120, 300],
  },
  {
    slow: true,
    label: gettext("Play over days"),
    timers: [HOUR, 4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY],
  },
];

/** @param {Timing} timing */
function labelOf({ slow, timer }) {
  // Translators: a game that is played over days, with no time limit for a move. Keep it short.
  if (!timer) return slow ? gettext("Any day") : gettext("No limit");
  if (timer % 60) return ngettext("{count} second", "{count} seconds", timer);
  if (timer % HOUR) return ngettext("{count} minute", "{count} minutes", timer / 60);
  if (timer % DAY) return ngettext("{count} hour", "{count} hours", timer / HOUR);
  return ngettext("{count} day", "{count} days", timer / DAY);
}

/** @param {Timing} timing */
function helpFor({ slow, timer }) {
  if (!slow) {
    return timer
      ? gettext("When time runs out, a bot makes the move.")
      : gettext("Set a limit, or play over days.");
  }
  return timer
    ? gettext("Played over days. When time runs out, a bot makes the move.")
    : gettext("Played over days, with no time limit.");
}

/**
 * @param {Timing} current
 * @param {(chosen: Timing) => unknown} [change] without it, the setting is only shown
 */
export function timerSetting(current, change) {
  const label = gettext("Move timer");
  if (!change) {
    const help = current.slow || current.timer ? helpFor(current) : undefined;
    return shownSetting({ label, help }, labelOf(current));
  }
  const choices = GROUPS.flatMap(({ slow, label: group, timers }) => {
    // A program may have set a length that the list does not have.
    const own = slow === current.slow ? current.timer : 0;
    return [...new Set([0, own, ...timers])]
      .sort((a, b) => a - b)
      .map((timer) => (slow === current.slow && timer === own ? current : { slow, timer }))
      .map((each) => /** @type {[Timing, string, string]} */ ([each, labelOf(each), group]));
  });
  return selectControl({ label, help: helpFor(current) }, choices, current, change);
}
