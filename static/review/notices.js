/** What a review says in place of its decisions: whose, how far along, why not, or well done. */

import { h } from "../lib/dom.js";
import { errorMessage } from "../lib/errors.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { nameTag } from "../lib/names.js";
import { setText } from "../lib/redraw.js";

/** Asking again changes nothing about these. */
const FINAL_REFUSALS = ["bad_record", "too_large", "no_such_replay"];

/** @type {(players: {name: string, piece: Element}[], choose: (seat: number) => void) => Element} */
export const seatChooser = (players, choose) =>
  h(
    "div",
    { class: "review-notice" },
    h("h2", {}, gettext("Whose game shall we review?")),
    h(
      "p",
      { class: "muted" },
      gettext("A review finds the decisions that cost most, and shows a better move for each."),
    ),
    h(
      "div",
      { class: "review-seats" },
      players.map(({ name, piece }, seat) =>
        h(
          "button",
          { class: "button", onclick: () => choose(seat) },
          h("span", { class: "piece", "aria-hidden": true }, piece),
          nameTag(name),
        ),
      ),
    ),
  );

/** @param {string} name of the player */
export function createProgress(name) {
  const title = gettext("Reviewing the moves of {name}", { name });
  const bar = h("progress", { "aria-label": title });
  const working = gettext(
    "Bots are trying the other moves at each decision. This usually takes under 20 seconds.",
  );
  const status = h("p", { class: "muted", role: "status" }, working);
  return {
    element: h("div", { class: "review-notice" }, h("h2", {}, title), bar, status),

    /** @param {import("./request.js").Status} line */
    show(line) {
      if (line.type === "progress") bar.value = line.progress;
      const ahead = line.type === "waiting" ? line.ahead : 0;
      const waiting = ngettext(
        "Waiting for {count} other review.",
        "Waiting for {count} other reviews.",
        ahead,
      );
      setText(status, ahead ? waiting : working);
    },
  };
}

/** @type {(refusal: import("../lib/errors.js").ServerError, retry: () => void) => Element} */
export const refusalNotice = (refusal, retry) =>
  h(
    "div",
    { class: "review-notice", role: "alert" },
    h(
      "h2",
      {},
      refusal.code === "bad_record"
        ? gettext("This record cannot be reviewed")
        : gettext("The review could not be made"),
    ),
    h("p", { class: "error" }, errorMessage(refusal)),
    !FINAL_REFUSALS.includes(refusal.code) &&
      h("button", { class: "button primary", onclick: retry }, gettext("Try again")),
  );

/** @param {import("./request.js").Review} review */
export const noMistakes = ({ decisions }) =>
  decisions
    ? h(
        "div",
        { class: "review-notice review-praise" },
        icon("trophy"),
        h("h2", {}, gettext("Well played!")),
        h(
          "p",
          { class: "muted" },
          ngettext(
            "The review tried {count} decision, and found no move that was clearly better than yours.",
            "The review tried {count} decisions, and found no move that was clearly better than yours.",
            decisions,
          ),
        ),
      )
    : h(
        "div",
        { class: "review-notice" },
        h("h2", {}, gettext("No decision to judge")),
        h(
          "p",
          { class: "muted" },
          gettext("Moves that a bot made for you, or that offered no choice, are not reviewed."),
        ),
      );
