/** The settings that are the same for every game, and can change during one. */

import { h } from "../../lib/dom.js";
import { attempt, isHost, redrawn } from "../parts.js";
import { selectControl, shownSetting, switchControl } from "./controls.js";
import { words } from "./words.js";

const TIMERS = [0, 15, 30, 60, 120, 300];
const TIMER = { label: words.timer, help: words.timerHelp };
const HINTS = { label: words.hints, help: words.hintsHelp };
const LOCK = { label: words.lock, help: words.lockHelp };

/** @param {import("../net/connection.js").Connection} connection */
export function createTableSettings(connection) {
  const element = h("div", { class: "stack settings" });
  /** @param {string} field */
  const set = (field) => (/** @type {unknown} */ value) =>
    attempt(connection, "configure", { [field]: value });

  /**
   * @param {boolean} host
   * @param {number} timer
   * @param {boolean} hints
   * @param {boolean} locked
   */
  function draw(host, timer, hints, locked) {
    if (!host) {
      return [
        shownSetting(TIMER, words.duration(timer)),
        shownSetting(HINTS, hints ? words.on : words.off),
      ];
    }
    const timers = [...new Set([...TIMERS, timer])].sort((a, b) => a - b);
    return [
      selectControl(
        TIMER,
        timers.map((each) => [each, words.duration(each)]),
        timer,
        set("timer"),
      ),
      switchControl(HINTS, hints, set("hints")),
      switchControl(LOCK, locked, set("locked")),
    ];
  }

  const redraw = redrawn(element, draw);
  function update() {
    const { timer, hints, locked } = connection.state.room;
    redraw(isHost(connection.state), timer, hints, locked);
  }
  return { element, update };
}
