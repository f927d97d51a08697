/** Fetching a game: its board, its pictures, its styles and its track. */

import { fetchOk, loadStyles, once } from "./loading.js";
import { BUILD, staticUrl } from "./urls.js";

/**
 * Fetch all that a game needs, so that nothing is left to fail once its table is on the page.
 * `preload_game` in templates/assets.html names the same files.
 * @param {string} id
 * @param {Record<string, any>} [options]
 * @returns {Promise<{game: import("../table/contract.js").GameModule, track: any}>}
 */
export async function loadGame(id, options) {
  const [game, track] = await Promise.all([
    import(staticUrl(`games/${id}/index.js`)),
    options?.track ? loadTrack(id, options.track) : null,
    // The rules can be opened beside the table, and these illustrate them.
    loadPictures(id),
  ]);
  return { game, track };
}

/**
 * Fetch a game's pictures, and the styles that they share with its board.
 * @param {string} id
 * @returns {Promise<import("../table/contract.js").PicturesModule>}
 */
export async function loadPictures(id) {
  const [pictures] = await Promise.all([
    import(staticUrl(`games/${id}/pictures.js`)),
    loadStyles(`games/${id}/index.css`),
  ]);
  return pictures;
}

/**
 * Fetch a track's geometry.
 * @param {string} game
 * @param {string} track
 */
export function loadTrack(game, track) {
  const path = `api/games/${game}/tracks/${encodeURIComponent(track)}?v=${BUILD}`;
  return once(path, async () => (await fetchOk(path)).json());
}
