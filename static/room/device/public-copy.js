/** What may be on a shared screen. It is built by adding what everybody may know, as views are. */

/** @import {Copy} from "./local-players.js" */
/** @import {Viewpoint} from "./turns.js" */

/**
 * The state and the log that the page may have, from a viewpoint.
 * @param {Viewpoint} viewpoint
 * @returns {Pick<Copy, "state" | "log">}
 */
export function visiblePart({ copy: { state, log }, shows }) {
  if (shows === "all") return { state, log };
  const { version, revision, room, you, seat, view, prompt, seen } = state;
  const deciding = shows === "decision";
  return {
    state: {
      version,
      revision,
      room,
      you,
      seat,
      view: view && { ...view, seat: deciding ? seat : null, me: null },
      prompt: deciding ? prompt : null,
      sealed: false,
      answered: null,
      order: null,
      prediction: null,
      seen,
    },
    log: log.filter(({ audience }) => !audience),
  };
}
