/** The next game and its options, built from what the server says each game has. */

import { h } from "../../lib/dom.js";
import { openRules } from "../../rules/beside.js";
import { page } from "../page-data.js";
import { attempt, button, gameOf, isHost, redrawn } from "../parts.js";
import { radioControl, shownSetting, switchControl } from "./controls.js";
import { picture } from "./pictures.js";
import { seatOrderControl, shownSeatOrder } from "./seat-order.js";
import { words } from "./words.js";

/** @import {Game, Option} from "../net/protocol.js" */

/** @param {import("../net/connection.js").Connection} connection */
export function createGameChoice(connection) {
  const games = h("div");
  const options = h("div", { class: "stack settings" });
  /** @param {object} fields */
  const configure = (fields) => attempt(connection, "configure", fields);

  const drawGames = redrawn(games, (/** @type {Game} */ game, /** @type {boolean} */ host) => [
    host && gamePicker(game, (id) => configure({ game: id })),
    introduction(game),
  ]);

  /**
   * @param {Game} game
   * @param {boolean} host
   * @param {Record<string, any>} values
   * @param {string[]} names
   */
  const controls = (game, host, values, names) =>
    Object.entries(game.options).map(([name, option]) => {
      // An order that was set through the API can name seats that are not taken yet.
      const taken = (/** @type {number} */ seat) => seat < names.length;
      const value = Array.isArray(values[name]) ? values[name].filter(taken) : values[name];
      if (!host) return shownOption(game, name, value, names);
      /** @param {unknown} to */
      const change = (to) => configure({ options: { [name]: to } });
      if (option.kind === "flag") return switchControl(option, value, change);
      if (option.kind === "seat_order") return seatOrderControl(option, value, names, change);
      const look = name === "track" ? "tracks" : "segmented";
      return radioControl({ ...option, look }, faces(game, name), value, change);
    });
  const drawOptions = redrawn(options, controls);

  function update() {
    const { state } = connection;
    const names = state.room.seats.map(({ name }) => name);
    drawGames(gameOf(state), isHost(state));
    drawOptions(gameOf(state), isHost(state), state.room.options, names);
  }
  return { element: h("div", { class: "stack" }, games, options), update };
}

/**
 * @param {Game} chosen
 * @param {(id: string) => unknown} change
 */
function gamePicker(chosen, change) {
  const about = { label: words.game, look: "segmented game-picker" };
  return radioControl(
    about,
    page.games.map(({ id, title }) => [id, title]),
    chosen.id,
    change,
  );
}

/** @param {Game} game */
function introduction(game) {
  return h(
    "div",
    { class: "introduction" },
    picture(game.id),
    h(
      "div",
      { class: "stack" },
      h("h2", {}, game.title),
      h("p", { class: "eyebrow" }, words.facts(game)),
      h("p", { class: "muted" }, game.summary),
      button(words.howToPlay, () => openRules(game.id), { icon: "book" }),
    ),
  );
}

/**
 * @param {Option} option
 * @param {unknown} value
 */
const choiceLabel = ({ choices, choice_labels }, value) =>
  choice_labels[choices.indexOf(value)] ?? String(value);

/**
 * @param {Game} game
 * @param {string} name
 * @returns {[unknown, import("../../lib/dom.js").Child[]][]}
 */
function faces(game, name) {
  const option = game.options[name];
  return option.choices.map((value) => [
    value,
    [name === "track" && picture(game.id, value), choiceLabel(option, value)],
  ]);
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {any} value
 * @param {string[]} names
 */
function shownOption(game, name, value, names) {
  const option = game.options[name];
  if (option.kind === "seat_order") return shownSeatOrder(option, value, names);
  if (option.kind === "flag") return shownSetting(option, value ? words.on : words.off);
  const label = choiceLabel(option, value);
  if (name !== "track") return shownSetting(option, label);
  return shownSetting(option, h("span", { class: "shown-track" }, picture(game.id, value), label));
}
