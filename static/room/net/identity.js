/** Who this browser is in a room: a secret token, which a private link can carry elsewhere. */

import { updateHistoryState } from "../../lib/history.js";
import { canStore, loadPreference, savePreference } from "../../lib/preferences.js";

const SEAT_FRAGMENT = "#seat=";
/** Our tokens have 32 characters, so a dash or an underscore after those is punctuation. */
const TOKEN = /^[\w-]{32}(?:[\w-]*[a-z0-9])?/i;

/**
 * Where storage is barred, a token is kept with the tab's history entry, which survives a reload.
 * @param {string} key
 */
const storeAt = (key) => ({
  load: () => loadPreference(key, history.state?.[key] ?? null),
  /** @param {unknown} value */
  save(value) {
    savePreference(key, value);
    if (!canStore()) updateHistoryState({ [key]: value });
  },
});

/** @type {(code: string) => import("./connection.js").TokenStore} */
export const tokenStore = (code) => storeAt(`token:${code}`);

/** The key under which the tokens of further people on this device are kept. @param {string} code */
export const moreTokensKey = (code) => `more-tokens:${code}`;

/**
 * The tokens of everybody who plays on this device.
 * @type {(code: string) => string[]}
 */
export const loadLocalTokens = (code) =>
  [tokenStore(code).load(), storeAt(moreTokensKey(code)).load()].flatMap((some) => some ?? []);

/** @type {(code: string, tokens: string[]) => void} */
export function saveLocalTokens(code, [first, ...more]) {
  tokenStore(code).save(first);
  storeAt(moreTokensKey(code)).save(more.length ? more : null);
}

/**
 * The name under which this browser last had a seat in a room, or "".
 * @param {string} code
 */
export const seatedName = (code) => loadPreference(`seated:${code}`, "");

/** @type {(code: string, name: string | null) => void} */
export const rememberSeatedName = (code, name) => savePreference(`seated:${code}`, name);

/**
 * Whether this browser last had a name or the host's role in a room, with a seat or without.
 * @param {string} code
 */
export const isMember = (code) => loadPreference(`member:${code}`, false);

/** @type {(code: string, member: boolean) => void} */
export const rememberMembership = (code, member) =>
  savePreference(`member:${code}`, member || null);

/**
 * A fragment is never sent to a server, so the token stays out of every log.
 * @param {string} roomLink
 * @param {string} token
 */
export const seatLink = (roomLink, token) => roomLink + SEAT_FRAGMENT + token;

/**
 * A link to another of this site's pages. Where storage is barred, the token has to travel in it.
 * @type {(link: string, token: string | null) => string}
 */
export const keepingSeat = (link, token) => (token && !canStore() ? seatLink(link, token) : link);

export const cameBySeatLink = () => location.hash.startsWith(SEAT_FRAGMENT);

/** Takes the token out of the address bar, where it could be seen or passed on by mistake. */
export function takeTokenFromAddress() {
  const token = location.hash.slice(SEAT_FRAGMENT.length).match(TOKEN)?.[0] ?? null;
  history.replaceState(history.state, "", location.pathname + location.search);
  return token;
}
