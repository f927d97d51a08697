/** Asking the server for a seat's review, and for a room at one of the game's moments. */

import { siteUrl } from "../lib/urls.js";

/** @import {Action} from "../table/contract.js" */
/** @import {ServerError} from "../lib/errors.js" */

/** @typedef {{text: string, replayId: string | null}} Source a record, and its id unless it is from a file */

/**
 * @typedef {object} Moment
 * @property {number} step counts from 1, so the timeline's moment before it is one less
 * @property {Action} played
 * @property {Action} better
 * @property {number} played_chance
 * @property {number} better_chance
 * @property {{actions: Action[], previews: any[]}} prompt
 */

/**
 * What docs/protocol.md describes.
 * @typedef {object} Review
 * @property {number} seat
 * @property {Moment[]} moments
 * @property {{step: number, chances: number[]}[]} chances
 * @property {number} decisions
 * @property {number} mistakes
 * @property {number} choice
 * @property {Record<string, number[]>} statistics
 */

/** @typedef {{type: "waiting", ahead: number} | {type: "progress", progress: number}} Status */

/** The server repeats its last line every five seconds. */
const SILENCE_MS = 30000;

/** @type {ServerError} */
const UNREACHABLE = { code: "unreachable", message: "" };

/**
 * @param {Source} source
 * @param {number} seat
 * @param {{signal: AbortSignal, onStatus: (status: Status) => void}} options
 * @returns {Promise<Review>} rejects with a `ServerError`
 */
export async function fetchReview({ text, replayId }, seat, { signal, onStatus }) {
  const response = replayId
    ? await post(`api/replays/${replayId}/review?seat=${seat}`, { signal })
    : await post(`api/records/review?seat=${seat}`, { signal, body: text });
  for await (const line of jsonLines(response)) {
    if (line.type === "review") return line.review;
    if (line.type === "error") throw line;
    onStatus(line);
  }
  throw UNREACHABLE;
}

/**
 * @param {Source} source
 * @param {{step: number, seat: number, name: string, level: string, password: string}} wanted
 * @returns {Promise<import("../home/rooms.js").NewRoom>} rejects with a `ServerError`
 */
export async function createRoomAt({ text, replayId }, wanted) {
  const response = replayId
    ? await post(`api/replays/${replayId}/rooms`, { body: JSON.stringify(wanted) })
    : await post("api/records/rooms", {
        body: JSON.stringify({ ...wanted, record: JSON.parse(text) }),
      });
  return response.json().catch(() => Promise.reject(UNREACHABLE));
}

/** @type {(path: string, request: RequestInit) => Promise<Response>} */
async function post(path, request) {
  const response = await fetch(siteUrl(path), { method: "POST", ...request }).catch(() => null);
  if (response?.ok) return response;
  // A proxy's refusal is not JSON.
  throw (await response?.json().catch(() => null)) ?? UNREACHABLE;
}

/**
 * The lines as they arrive. They just end if the connection breaks or falls silent, or if something
 * other than our server answers.
 * @param {Response} response
 */
async function* jsonLines({ body }) {
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  try {
    for (;;) {
      const silence = setTimeout(() => reader.cancel(), SILENCE_MS);
      const { done, value } = await reader.read().finally(() => clearTimeout(silence));
      if (done) return;
      const lines = (rest + value).split("\n");
      rest = lines.pop() ?? "";
      yield* lines.map((line) => JSON.parse(line));
    }
  } catch {
    return;
  }
}
