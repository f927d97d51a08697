/** Fetching from the site. */

import { h } from "./dom.js";
import { siteUrl, staticUrl } from "./urls.js";

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * Fetch from the site, and treat an error status as a failure.
 * @param {string} path within the site
 */
export async function fetchOk(path) {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response;
}

/**
 * Add a stylesheet to the page, and wait until it applies.
 * @param {string} path within the static folder
 * @returns {Promise<void>}
 */
export function loadStyles(path) {
  const href = staticUrl(path);
  const load = () =>
    new Promise((onload, reject) => {
      const onerror = () => {
        link.remove();
        reject(new Error(`${path} did not load`));
      };
      const link = h("link", { rel: "stylesheet", href, onload, onerror });
      document.head.append(link);
    });
  return once(path, load);
}

/**
 * Load something once, and share the promise. A failure is forgotten, so that the next call tries again.
 * @param {string} key
 * @param {() => Promise<any>} load
 * @returns {Promise<any>}
 */
export function once(key, load) {
  const promise = loaded.get(key) ?? load();
  loaded.set(key, promise);
  promise.catch(() => loaded.delete(key));
  return promise;
}
