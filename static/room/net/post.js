import { siteUrl } from "../../lib/urls.js";
import { Refusal } from "./outbox.js";

const TIMEOUT_MS = 15_000;

/**
 * Post JSON to the site's API, and return its answer.
 * @param {string} path within the site
 * @param {object} [body]
 * @returns {Promise<any>} rejects with a `Refusal`, whose code is `unreachable` without an answer
 */
export async function postJson(path, body = {}) {
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  const response = await fetch(siteUrl(path), request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!(answer && response?.ok)) throw new Refusal(answer ?? { code: "unreachable" });
  return answer;
}
