/** A group's page: its cups, its head-to-head records and its games. */

import { fill, h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { cupSection } from "./cups.js";
import { gamesSection } from "./games.js";
import { headToHeadSection } from "./head-to-head.js";

/** @type {{code: string, history: import("./types.js").History, games: {id: string, title: string}[]}} */
const { code, history, games } = JSON.parse(
  document.getElementById("history-data")?.textContent ?? "",
);
const titles = Object.fromEntries(games.map(({ id, title }) => [id, title]));
const { cup, tonight, evenings, other_replays: otherReplays } = history;
const showsTonight = tonight && tonight.until > Date.now();
// On a group's first evening the two cups are the same.
const sameCups = JSON.stringify(tonight?.cup) === JSON.stringify(cup);

fill(/** @type {Element} */ (document.getElementById("history")), [
  cup.length > 0 &&
    h("div", { class: "stack" }, [
      showsTonight && cupSection(gettext("Tonight’s cup"), tonight.cup),
      !(showsTonight && sameCups) && cupSection(gettext("All-time cup"), cup),
      headToHeadSection(history, code),
    ]),
  gamesSection(evenings, otherReplays, titles),
]);
