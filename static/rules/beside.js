/** The rules page as a sheet beside the table, where the game goes on. */

import { openDialog } from "../lib/dialog.js";
import { fetchOk } from "../lib/loading.js";
import { toast } from "../lib/toast.js";
import { contents, illustrate } from "./article.js";
import { words } from "./words.js";

/** Below this the sheet covers the table; from here on rules.css makes room for both. */
const ROOMY = matchMedia("(min-width: 1100px)");

/** @type {HTMLDialogElement | undefined} */
let sheet;

/** @param {string} game */
export async function openRules(game) {
  const article = await fetchRules(game).catch(() => null);
  if (!article) return toast(words.unavailable, "bad");
  sheet?.close();
  sheet = openDialog({
    title: words.title(article.dataset.title ?? ""),
    body: [contents(article), article],
    drawer: true,
    modal: !ROOMY.matches,
    className: "rules-sheet",
  });
  await illustrate(article);
}

/**
 * @param {string} game
 * @returns {Promise<HTMLElement | null>}
 */
async function fetchRules(game) {
  const page = await (await fetchOk(`rules/${game}`)).text();
  return new DOMParser().parseFromString(page, "text/html").querySelector("article.rules");
}
