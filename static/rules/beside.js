/** The rules page in a drawer beside the table, where the game goes on. */

import { openDialog } from "../lib/dialog.js";
import { gettext } from "../lib/i18n.js";
import { fetchOk } from "../lib/loading.js";
import { toast } from "../lib/toast.js";
import { contents, illustrate } from "./article.js";

/** Below this the drawer covers the table; from here on rules.css makes room for both. */
const ROOMY = matchMedia("(min-width: 1100px)");

/** @type {HTMLDialogElement | undefined} */
let drawer;

/** @param {string} game */
export async function openRules(game) {
  const article = await fetchRules(game).catch(() => null);
  if (!article)
    return toast(
      gettext("The rules could not be fetched. Check your connection, and try again."),
      "bad",
    );
  drawer?.close();
  drawer = openDialog({
    title: gettext("How to play {game}", { game: article.dataset.title ?? "" }),
    body: [contents(article), article],
    drawer: true,
    modal: !ROOMY.matches,
    className: "rules-drawer",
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
