import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

const SHORT_SECONDS = 10;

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
    const short = seconds <= Math.min(SHORT_SECONDS, allowed / 2);
    digits.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    element.classList.toggle("short", short);
    // The deadline wobbles a little whenever the page sets its clock by the server's.
    if (short && mine && Math.abs(deadline - warnedOf) > 2000) {
      warnedOf = deadline;
      announce(ngettext("{count} second left.", "{count} seconds left.", seconds));
    }
    if (left) ticker = setTimeout(() => set(deadline, allowed, mine), left % 1000 || 1000);
  }

  return { element, set };
}
