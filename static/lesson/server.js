import { postJson } from "../room/net/post.js";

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

/**
 * @param {string} game
 * @param {Answer[]} answers all so far
 * @returns {Promise<Position>} rejects with a `Refusal`
 */
export const positionAfter = (game, answers) => postJson(`api/games/${game}/lesson`, { answers });
