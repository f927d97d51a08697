/** Words that the lists of rooms and of replays share. */

import { formatList } from "../lib/i18n.js";
import { isolate } from "../lib/names.js";

/** @typedef {{id: string, title: string}[]} Titles */

/** @type {(games: Titles, id: string) => string} */
export const titleOf = (games, id) => games.find((game) => game.id === id)?.title ?? "Race Night";

/** @param {{name: string}[]} players */
export const listNames = (players) => formatList(players.map(({ name }) => isolate(name)));
