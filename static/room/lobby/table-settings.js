/** The settings that are the same for every game, and can change during one. */

import { h } from "../../lib/dom.js";
import { gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { redrawn } from "../../lib/redraw.js";
import { selectControl, shownSetting, switchControl } from "../../lib/settings.js";
import { sendCommand } from "../buttons.js";
import { isHost } from "../selectors.js";

const TIMERS = [0, 15, 30, 60, 120, 300];
const TIMER = {
  label: gettext("Move timer"),
  help: gettext("When time runs out, a bot makes the move."),
};
const SPEED = {
  label: gettext("Speed"),
  help: gettext("How quickly bots move and moves are shown."),
};
const SPEEDS = {
  relaxed: pgettext("speed", "Relaxed"),
  normal: pgettext("speed", "Normal"),
  fast: pgettext("speed", "Fast"),
};
const HINTS = { label: gettext("Hints"), help: gettext("Players may ask what a bot would do.") };
const LOCK = {
  label: gettext("Lock the room"),
  help: gettext("Newcomers can watch, but not join or chat."),
};

/** @param {import("../net/connection.js").Connection} connection */
export function createTableSettings(connection) {
  const element = h("div", { class: "stack settings" });
  /** @param {string} field */
  const set = (field) => (/** @type {unknown} */ value) =>
    sendCommand(connection, "configure", { [field]: value });

  /**
   * @param {boolean} host
   * @param {number} timer
   * @param {keyof typeof SPEEDS} speed
   * @param {boolean} hints
   * @param {boolean} locked
   */
  function draw(host, timer, speed, hints, locked) {
    if (!host) {
      return [
        shownSetting(TIMER, timerLabel(timer)),
        shownSetting(SPEED, SPEEDS[speed]),
        shownSetting(HINTS, hints ? pgettext("setting", "On") : pgettext("setting", "Off")),
      ];
    }
    const timers = [...new Set([...TIMERS, timer])].sort((a, b) => a - b);
    return [
      selectControl(
        TIMER,
        timers.map((each) => [each, timerLabel(each)]),
        timer,
        set("timer"),
      ),
      selectControl(SPEED, Object.entries(SPEEDS), speed, set("speed")),
      switchControl(HINTS, hints, set("hints")),
      switchControl(LOCK, locked, set("locked")),
    ];
  }

  const redraw = redrawn(element, draw);
  function update() {
    const { timer, speed, hints, locked } = connection.state.room;
    redraw(isHost(connection.state), timer, speed, hints, locked);
  }
  return { element, update };
}

/** @param {number} seconds */
function timerLabel(seconds) {
  if (!seconds) return gettext("No limit");
  return seconds % 60
    ? ngettext("{count} second", "{count} seconds", seconds)
    : ngettext("{count} minute", "{count} minutes", seconds / 60);
}
