/** The button that opens a replay's review, which is fetched only then. */

import { h } from "../lib/dom.js";
import { pgettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { loadPart } from "../lib/late-parts.js";

/** `#review` opens the review, and `#review=2` that of seat 2. */
const FRAGMENT = /^#review(?:=(\d+))?$/;

/**
 * @param {HTMLElement} main
 * @param {import("../review/panel.js").Replay} replay
 */
export function createReviewSwitch(main, replay) {
  const button = h(
    "button",
    { class: "button replay-review-button", "aria-pressed": false, onclick: () => show(!open) },
    icon("hint"),
    h("span", {}, pgettext("noun", "Review")),
  );
  /** @type {Promise<import("../review/panel.js").ReviewPanel> | null} */
  let loading = null;
  /** @type {import("../review/panel.js").ReviewPanel | null} */
  let panel = null;
  let open = false;

  /** @param {boolean} wanted */
  async function show(wanted) {
    loading ??= import("../review/panel.js").then(({ createReviewPanel }) =>
      createReviewPanel(replay),
    );
    panel = await loadPart(loading);
    open = wanted;
    button.ariaPressed = String(open);
    main.toggleAttribute("data-review", open);
    if (open) main.append(panel.element);
    else {
      panel.close();
      panel.element.remove();
    }
    refresh();
  }

  function refresh() {
    if (open) panel?.refresh();
    // A reload, or a link that is passed on, comes back to the same review. A file has no link.
    if (!(panel && replay.source.replayId)) return;
    const { seat } = replay.playback;
    const fragment = open ? `#review${seat === null ? "" : `=${seat}`}` : "";
    if (fragment !== location.hash)
      history.replaceState(history.state, "", location.pathname + location.search + fragment);
  }

  function openFromAddress() {
    const [asked, seat] = FRAGMENT.exec(location.hash) ?? [];
    if (Number(seat) < replay.names.length) replay.chooseSeat(Number(seat));
    if (asked) show(true);
  }

  return { button, refresh, openFromAddress };
}
