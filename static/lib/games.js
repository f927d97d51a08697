/** Fetching a game's parts when they are first needed. */

import { fetchOk, loadStyles, once } from "./loading.js";
import { toast } from "./toast.js";
import { BUILD, staticUrl } from "./urls.js";
import { words } from "./words.js";

/**
 * All that a table needs, so that nothing is left to fail once it is on the page.
 * @param {string} id
 * @param {Record<string, any>} [options]
 * @returns {Promise<{game: import("../table/contract.js").GameModule, track: any}>}
 */
export async function loadGame(id, options) {
  const [game, track] = await Promise.all([
    loadPart(id, "index.js"),
    options?.track ? loadTrack(id, options.track) : null,
  ]);
  await game.preload?.(track);
  return { game, track };
}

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
 * A module names its `stylesheets` rather than awaiting them, since Safari can hand out a module with a
 * top-level await before it has run.
 * @param {string} id
 * @param {string} file
 */
async function loadPart(id, file) {
  const style = (/** @type {string} */ sheet) => loadStyles(`games/${id}/${sheet}.css`);
  const [part] = await Promise.all([
    import(staticUrl(`games/${id}/${file}`)),
    loadStyles("css/card.css"),
    style("table"),
  ]);
  await Promise.all(part.stylesheets?.map(style) ?? []);
  return part;
}

/**
 * The parts of a board that its first screen may not need. A failed import is never tried again, so
 * each waits until a stylesheet shows that the line is up.
 * @template {Record<string, () => Promise<unknown>>} Imports
 * @param {string} id
 * @param {Imports} imports
 * @param {Record<string, string>} [sheets] for a part without a stylesheet of its own name
 */
export function partsOnDemand(id, imports, sheets = {}) {
  /** @type {{[Part in keyof Imports]?: Awaited<ReturnType<Imports[Part]>>}} */
  const fetched = {};

  /** @param {string} part */
  async function fetchOne(part) {
    await loadStyles(`games/${id}/${sheets[part] ?? part}.css`);
    Object.assign(fetched, { [part]: await imports[part]() });
  }

  /** @type {(...parts: (keyof Imports & string)[]) => Promise<boolean>} whether all arrived */
  async function fetchParts(...parts) {
    await Promise.all(parts.map(fetchOne)).catch(() => toast(words.notFetched, "bad"));
    return parts.every((part) => fetched[part]);
  }

  return { fetched, fetchParts };
}
