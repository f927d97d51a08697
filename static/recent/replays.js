/** The list of this device's recent replays. */

import { gettext, language } from "../lib/i18n.js";
import { recent } from "../lib/recent.js";
import { siteUrl } from "../lib/urls.js";
import { createList } from "./list.js";
import { listNames, titleOf } from "./wording.js";

/**
 * @param {HTMLElement} section
 * @param {import("./wording.js").Titles} games
 * @param {number} shown how many show at first
 */
export const listReplays = (section, games, shown) =>
  createList(section, {
    list: "replays",
    heading: gettext("Your recent replays"),
    shown,
    rows: () =>
      recent("replays").map(({ id, game, players, at }) => ({
        id,
        href: siteUrl(`replays/${id}`),
        icon: "play",
        title: titleOf(games, game),
        people: listNames(players),
        status: new Date(at).toLocaleDateString(language, { dateStyle: "medium" }),
      })),
  });
