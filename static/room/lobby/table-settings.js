/** The settings that are the same for every game, and can change during one. */

import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { redrawn } from "../../lib/redraw.js";
import { selectControl, shownSetting, switchControl } from "../../lib/settings.js";
import { sendCommand } from "../buttons.js";
import { isHost } from "../selectors.js";
import { timerSetting } from "./timer-setting.js";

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
   * @param {import("./timer-setting.js").Timing} timing
   * @param {keyof typeof SPEEDS} speed
   * @param {boolean} hints
   * @param {boolean} locked
   */
  function draw(host, timing, speed, hints, locked) {
    if (!host) {
      return [
        timerSetting(timing),
        shownSetting(SPEED, SPEEDS[speed]),
        shownSetting(HINTS, hints ? pgettext("setting", "On") : pgettext("setting", "Off")),
      ];
    }
    return [
      timerSetting(timing, (chosen) => sendCommand(connection, "configure", chosen)),
      selectControl(SPEED, Object.entries(SPEEDS), speed, set("speed")),
      switchControl(HINTS, hints, set("hints")),
      switchControl(LOCK, locked, set("locked")),
    ];
  }

  const redraw = redrawn(element, draw);
  function update() {
    const { slow, timer, speed, hints, locked } = connection.state.room;
    redraw(isHost(connection.state), { slow, timer }, speed, hints, locked);
  }
  return { element, update };
}
