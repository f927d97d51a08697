/** What has happened in a room since a person's mark. */

/** @import {Connection} from "../net/connection.js" */
/** @import {Seen} from "../net/protocol.js" */

/** @typedef {ReturnType<typeof missedSince>} Missed */

/**
 * @param {Seen} since
 * @param {Connection} connection
 */
export function missedSince(since, { state, log, chat }) {
  const { games_started: game, status } = state.room;
  const lastEvent = since.game === game ? since.event : 0;
  const lines = chat.filter(({ n }) => n > since.chat);
  const gamesEnded = game - Number(status === "playing");
  return {
    state,
    ended: gamesEnded > since.game - Number(!since.ended),
    started: game > since.game && status === "playing",
    // Only what is public, since the device may be passed round.
    events: log.filter(({ n, audience }) => n > lastEvent && !audience),
    /** Whether the server no longer had the earliest of them. */
    incomplete: (log[0]?.n ?? 0) > lastEvent + 1,
    notices: lines.filter(({ notice }) => notice),
    messages: lines.filter(({ notice, member }) => !notice && member !== state.you),
  };
}
