/** Tells the server what this person has been shown, and notices when they come back. */

/** @import {Connection} from "../net/connection.js" */
/** @import {Seen} from "../net/protocol.js" */

/** Each mark is a save, so the moves of several bots share one. */
const BETWEEN_MARKS_MS = 2000;

/** @type {(connection: Connection) => Seen} */
const everything = ({ state: { room }, log, chat }) => ({
  game: room.games_started,
  event: log.at(-1)?.n ?? 0,
  chat: chat.at(-1)?.n ?? 0,
  ended: room.status !== "playing",
});

/** @type {(one: Seen, other: Seen | null) => boolean} */
const isAhead = (one, other) =>
  !other ||
  (one.game === other.game
    ? one.event > other.event || one.chat > other.chat || one.ended > other.ended
    : one.game > other.game);

/**
 * @param {Connection} connection
 * @param {(since: Seen, sameVisit: boolean) => void} onReturn called when the page opens or comes
 *   into view, and when it catches up after losing its connection
 */
export function followVisits(connection, onReturn) {
  /** What has been on this screen. The server's mark follows it. @type {Seen | null} */
  let shown = null;
  let pausing = false;

  function sendMark() {
    const { room, you, seen } = connection.state;
    if (!(room.slow && you && shown && isAhead(shown, seen))) return;
    // A refusal costs nothing: the next change sends a mark again.
    return connection.send("mark_seen", shown).catch(() => {});
  }

  async function markAsShown() {
    shown = everything(connection);
    const sending = !pausing && sendMark();
    if (!sending) return;
    pausing = true;
    const saved = await sending;
    setTimeout(() => {
      pausing = false;
      if (saved && !document.hidden) markAsShown();
    }, BETWEEN_MARKS_MS);
  }

  /** @param {boolean} sameVisit */
  function catchUp(sameVisit) {
    const { seen } = connection.state;
    if (seen) onReturn(shown && isAhead(shown, seen) ? shown : seen, sameVisit);
    markAsShown();
  }

  if (!document.hidden) catchUp(false);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? sendMark() : catchUp(false),
  );
  connection.subscribe(({ fullState }) => {
    if (document.hidden) return;
    if (fullState) catchUp(true);
    else markAsShown();
  });
}
