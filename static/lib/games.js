/** Fetching a game's parts when they are first needed. */

import { h } from "./dom.js";
import { BUILD, siteUrl, staticUrl } from "./urls.js";

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * @param {string} id
 * @returns {Promise<import("../table/contract.js").GameModule>}
 */
export const loadGame = (id) => loadPart(id, "index.js");

/**
 * @param {string} id
 * @returns {Promise<import("../table/contract.js").PicturesModule>}
 */
export const loadPictures = (id) => loadPart(id, "pictures.js");

/**
 * @param {string} game
 * @param {string} track
 */
export function loadTrack(game, track) {
  const path = `api/games/${game}/tracks/${encodeURIComponent(track)}?v=${BUILD}`;
  return once(path, async () => (await fetchOk(path)).json());
}

/**
 * @param {string} path within the site
 * @throws if the server refuses
 */
export async function fetchOk(path) {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response;
}

/**
 * @param {string} path within the static folder
 * @returns {Promise<void>}
 */
export function loadStyles(path) {
  const href = staticUrl(path);
  const load = () =>
    new Promise((onload, reject) => {
      if ([...document.styleSheets].some((sheet) => sheet.href === href)) return onload(null);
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
 * @param {string} id
 * @param {string} file
 */
async function loadPart(id, file) {
  const script = import(staticUrl(`games/${id}/${file}`));
  return (await Promise.all([script, loadStyles(`games/${id}/table.css`)]))[0];
}

/**
 * A failure is forgotten, so that the next call tries again.
 * @param {string} key
 * @param {() => Promise<any>} load
 * @returns {Promise<any>}
 */
function once(key, load) {
  const promise = loaded.get(key) ?? load();
  loaded.set(key, promise);
  promise.catch(() => loaded.delete(key));
  return promise;
}
