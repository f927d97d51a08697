/** Asking the server where a guided game stands. */

import { siteUrl } from "../lib/urls.js";
import { Refusal } from "../room/net/outbox.js";

/** @import {Action, GameEvent, Prompt} from "../table/contract.js" */

/** @typedef {Action | null} Answer null goes on from a step that is only read */
/**
 * @typedef {object} Step
 * @property {string} id
 * @property {"decision" | "note" | "skip" | "end"} kind
 * @property {Action} suggestion for a decision
 * @property {Record<string, any>} facts
 */
/**
 * @typedef {object} Position
 * @property {any} skipped_to after a skip, the view from which `moves` go on
 * @property {{events: GameEvent[], view: any}[]} moves since the last answer
 * @property {any} view
 * @property {Prompt | null} prompt
 * @property {Step} step
 * @property {number} progress from 0 to 1
 */

const TIMEOUT_MS = 15000;

/**
 * @param {string} game
 * @param {Answer[]} answers all so far
 * @returns {Promise<Position>} rejects with a `Refusal`
 */
export async function positionAfter(game, answers) {
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ answers }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  const position = await fetch(siteUrl(`api/games/${game}/lesson`), request)
    .then((response) => response.json())
    .catch(() => ({ code: "unreachable" }));
  if (!position.step) throw new Refusal(position);
  return position;
}
