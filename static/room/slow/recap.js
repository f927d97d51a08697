/** "Since your last visit": a row above the table, which covers nothing, and its full list. */

import { openDialog } from "../../lib/dialog.js";
import { fill, h } from "../../lib/dom.js";
import { loadGame } from "../../lib/games.js";
import { gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { icon, iconButton } from "../../lib/icons.js";
import { createLog, namesIn } from "../../table/log.js";
import { button, linkButton } from "../buttons.js";
import { chatMessage } from "../chat.js";
import { noticeText } from "../notices.js";
import { byId } from "../page-data.js";
import { replayUrl } from "../results/cup.js";
import { ownName } from "../selectors.js";
import { missedSince } from "./missed.js";
import { followVisits } from "./visits.js";

/** @import {Connection} from "../net/connection.js" */
/** @import {Seen, State} from "../net/protocol.js" */
/** @import {Missed} from "./missed.js" */

/** The row has room for few, and the latest explain the position. */
const PREVIEW_MOVES = 3;

/** @param {Connection} connection */
export function runRecap(connection) {
  const row = h("div", { id: "recap" });
  const railButton = h(
    "button",
    { class: "button recap-button", hidden: true },
    icon("info"),
    // Translators: a very short label for the button that opens "Since your last visit".
    pgettext("news", "New"),
  );
  byId("notices").append(row);
  byId("tools").prepend(railButton);
  /** @type {{since: Seen, state: State} | null} */
  let open = null;

  function close() {
    open = null;
    fill(row);
    railButton.hidden = true;
  }

  followVisits(connection, async (mark, sameVisit) => {
    // A phone that wakes shows what it has, and only then reconnects and learns the rest.
    const since = (sameVisit && open?.since) || mark;
    const shown = { since, state: connection.state };
    open = shown;
    const missed = missedSince(since, connection);
    const moves = await describeMoves(missed);
    if (open !== shown) return;
    const preview = [...headlines(missed), ...moves.lines.slice(-PREVIEW_MOVES)];
    if (!preview.length) return close();
    const showAll = () =>
      openRecap(missed, moves.element).addEventListener("close", () => open === shown && close());
    railButton.onclick = showAll;
    railButton.hidden = false;
    fill(
      row,
      h(
        "p",
        {},
        h("b", {}, gettext("Since your last visit")),
        h("span", { class: "recap-preview" }, preview.join(" ")),
      ),
      button(gettext("Show all"), showAll),
      iconButton("close", gettext("Close"), close),
    );
  });
  connection.subscribe(() => open && hasMovedOn(open.state, connection.state) && close());
}

/**
 * Whether the player has made their move, or the room has gone on to something else.
 * @type {(before: State, now: State) => boolean}
 */
const hasMovedOn = (before, now) =>
  before.room.status !== now.room.status ||
  (before.prompt !== null && before.prompt.id !== now.prompt?.id);

/** @param {Missed} missed */
async function describeMoves({ state: { room, view, seat }, events }) {
  if (!view || !events.length) return { lines: [], element: null };
  const { game } = await loadGame(room.game);
  const log = createLog(game);
  const scene = { view, seat, players: room.seats, prompt: null, sealed: false, pending: null };
  log.record(events, scene);
  const lines = events
    .flatMap((event) => game.describe(event, namesIn(scene)))
    .flatMap(({ text, heading }) => (heading ? [] : text));
  return { lines, element: lines.length ? log.element : null };
}

/** @param {Missed} missed */
function milestones({ state, ended, started }) {
  const stillOnShow = state.room.status === "finished";
  return [
    ended && (stillOnShow ? gettext("The game has ended.") : gettext("The last game has ended.")),
    ended && started && gettext("A new game has begun."),
  ].filter((text) => text !== false);
}

/** @param {Missed["notices"]} notices */
const noticeTexts = (notices) => notices.flatMap((line) => noticeText(line) ?? []);

/**
 * What matters more than the moves. What happened to the reader comes before other notices.
 * @param {Missed} missed
 */
function headlines(missed) {
  const { state, notices, messages } = missed;
  const own = notices.filter(({ name }) => name === ownName(state));
  const chat = ngettext("{count} new message.", "{count} new messages.", messages.length);
  return new Set([
    ...milestones(missed),
    ...noticeTexts(own),
    ...(messages.length ? [chat] : []),
    ...noticeTexts(notices),
  ]);
}

/**
 * @param {Missed} missed
 * @param {HTMLElement | null} moves
 */
function openRecap(missed, moves) {
  const { state, ended, incomplete, notices, messages } = missed;
  const news = new Set([...milestones(missed), ...noticeTexts(notices)]);
  const replay = ended && state.room.replays.at(-1);
  const dialog = openDialog({
    title: gettext("Since your last visit"),
    className: "recap-dialog",
    body: [
      ...[...news].map((text) => h("p", { class: "recap-news" }, text)),
      ...messages.map((line) => h("p", { class: "chat-line" }, chatMessage(line))),
      moves &&
        incomplete &&
        h("p", { class: "muted" }, gettext("Only the latest moves are listed.")),
      moves,
    ],
    actions: [
      replay && linkButton(gettext("Watch the replay"), replayUrl(replay), "play"),
      button(gettext("Got it"), () => dialog.close(), { kind: "primary" }),
    ],
  });
  return dialog;
}
