/** Who this browser is in a room: a secret token, which a private link can carry elsewhere. */

import { loadPreference, savePreference } from "../../lib/preferences.js";

const SEAT_FRAGMENT = "#seat=";

/**
 * @param {string} code
 * @returns {import("./connection.js").TokenStore}
 */
export const tokenStore = (code) => ({
  load: () => loadPreference(`token:${code}`, /** @type {string | null} */ (null)),
  save: (token) => savePreference(`token:${code}`, token),
});

/**
 * The name under which this browser last had a seat in a room, or "".
 * @param {string} code
 */
export const seatedName = (code) => loadPreference(`seated:${code}`, "");

/** @type {(code: string, name: string | null) => void} */
export const rememberSeatedName = (code, name) => savePreference(`seated:${code}`, name);

/**
 * A fragment is never sent to a server, so the token stays out of every log.
 * @param {string} roomLink
 * @param {string} token
 */
export const seatLink = (roomLink, token) => roomLink + SEAT_FRAGMENT + token;

export const cameBySeatLink = () => location.hash.startsWith(SEAT_FRAGMENT);

/** Takes the token out of the address bar, where it could be seen or passed on by mistake. */
export function takeTokenFromAddress() {
  const token = location.hash.slice(SEAT_FRAGMENT.length).match(/^[\w-]{32,}/)?.[0] ?? null;
  history.replaceState(history.state, "", location.pathname + location.search);
  return token;
}
