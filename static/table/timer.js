import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { formatNumber, gettext, language, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

const SHORT_SECONDS = 10;
const MINUTE_MS = 60_000;
/** A timer of this length or more counts in minutes, hours and days. */
const SLOW_SECONDS = 3600;

/** @param {number} minutes */
function roughly(minutes) {
  const [unit, length] =
    minutes > 48 * 60 ? ["day", 24 * 60] : minutes > 90 ? ["hour", 60] : ["minute", 1];
  return formatNumber(Math.round(minutes / length), { style: "unit", unit });
}

/** @param {number} seconds */
const exactly = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** The countdown of the move timer. */
export function createTimer() {
  const digits = h("span");
  const element = h(
    "span",
    {
      class: "table-timer numeral",
      role: "timer",
      "aria-label": gettext("Time left"),
      hidden: true,
    },
    icon("clock"),
    digits,
  );
  let ticker = 0;
  let warnedOf = 0;

  /**
   * @param {number | null} deadline on this browser's clock; null stops the countdown
   * @param {number} [allowed] seconds for a move
   * @param {boolean} [mine]
   */
  function set(deadline, allowed = 0, mine = false) {
    clearTimeout(ticker);
    element.hidden = !deadline;
    if (!deadline) return;
    const left = Math.max(0, deadline - Date.now());
    const seconds = Math.ceil(left / 1000);
    const slow = allowed >= SLOW_SECONDS;
    const short = seconds <= (slow ? allowed / 10 : Math.min(SHORT_SECONDS, allowed / 2));
    digits.textContent = slow ? roughly(Math.ceil(left / MINUTE_MS)) : exactly(seconds);
    element.title = slow
      ? new Date(deadline).toLocaleString(language, { dateStyle: "full", timeStyle: "short" })
      : "";
    element.classList.toggle("slow", slow);
    element.classList.toggle("short", short);
    // The deadline wobbles a little whenever the page sets its clock by the server's.
    if (short && mine && !slow && Math.abs(deadline - warnedOf) > 2000) {
      warnedOf = deadline;
      announce(ngettext("{count} second left.", "{count} seconds left.", seconds));
    }
    const step = slow ? MINUTE_MS : 1000;
    if (left) ticker = setTimeout(() => set(deadline, allowed, mine), left % step || step);
  }

  return { element, set };
}
