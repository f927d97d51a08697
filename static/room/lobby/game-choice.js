/** The next game and its options, built from what the server says each game has. */

import { confirm } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { gettext, ngettext, pgettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { matchingPreset, presetControl, presetOptions, presetSeries } from "../../lib/presets.js";
import { redraw, redrawn } from "../../lib/redraw.js";
import { caption, radioControl, shownSetting, switchControl } from "../../lib/settings.js";
import { siteUrl } from "../../lib/urls.js";
import { openRules } from "../../rules/beside.js";
import { button, sendCommand } from "../buttons.js";
import { keepingSeat, tokenStore } from "../net/identity.js";
import { page } from "../page-data.js";
import { gameOf, isHost } from "../selectors.js";
import { picture } from "./pictures.js";
import { seatOrderControl, shownSeatOrder } from "./seat-order.js";
import { seriesLength } from "./series-length.js";

/** @import {Game, Option} from "../net/protocol.js" */

const CUSTOMISED = {
  label: gettext("Customised"),
  description: gettext("The host has chosen the options one by one."),
};

/** @param {import("../net/connection.js").Connection} connection */
export function createGameChoice(connection) {
  const games = h("div");
  const presets = h("div", { class: "stack settings" });
  const options = h("div", { class: "stack settings" });
  const summary = h("summary");
  const length = h("div", { class: "stack settings" });
  const details = h("details", { class: "customise" }, summary, options, length);

  /** @param {{game?: string, options?: object, series?: number}} fields */
  async function configure(fields) {
    const endsSeries = fields.series === 1 || fields.game;
    if (endsSeries && connection.state.room.series?.played) {
      const question = gettext("This ends the series that is under way, without a champion.");
      if (!(await confirm(question, gettext("End the series"), { destructive: true }))) return null;
    }
    return sendCommand(connection, "configure", fields);
  }

  const drawGames = redrawn(games, (/** @type {Game} */ game, /** @type {boolean} */ host) => [
    host &&
      gamePicker(game, (next) =>
        configure({ game: next.id, options: presetOptions(next), series: presetSeries(next) ?? 1 }),
      ),
    introduction(game),
  ]);

  /** @type {(game: Game, host: boolean, preset?: string) => import("../../lib/dom.js").Child} */
  function presetChoice(game, host, preset) {
    if (!Object.keys(game.presets).length) return null;
    if (host)
      return presetControl(game, preset, (id) =>
        configure({ options: presetOptions(game, id), series: presetSeries(game, id) }),
      );
    const { label, description } = game.presets[preset ?? ""] ?? CUSTOMISED;
    return caption(label, description);
  }
  const drawPresets = redrawn(presets, presetChoice);
  const drawSummary = redrawn(summary, (/** @type {boolean} */ host) => [
    icon("down"),
    host ? gettext("Customise") : gettext("All options"),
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
    const [game, host] = [gameOf(state), isHost(state)];
    drawGames(game, host);
    const { races = 1, played = 0 } = state.room.series ?? {};
    drawPresets(game, host, matchingPreset(game, state.room.options, races));
    drawSummary(host);
    drawOptions(game, host, state.room.options, names);
    redraw(length, [game.id, host, races, played], () =>
      seriesLength(game, { races, played }, host && ((series) => configure({ series }))),
    );
  }
  return { element: h("div", { class: "stack" }, games, presets, details), update };
}

/**
 * @param {Game} chosen
 * @param {(game: Game) => unknown} change
 */
function gamePicker(chosen, change) {
  const about = { label: gettext("Game"), look: "segmented game-picker" };
  return radioControl(
    about,
    page.games.map((game) => [game, game.title]),
    chosen,
    change,
  );
}

/** @param {Game} game */
const gameFacts = ({ min_players: fewest, max_players: most, minutes }) =>
  [
    ngettext("{fewest}–{count} player", "{fewest}–{count} players", most, { fewest }),
    gettext("{minutes} min", { minutes }),
  ].join(" · ");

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
      h("p", { class: "eyebrow" }, gameFacts(game)),
      h("p", { class: "muted" }, game.summary),
      h(
        "div",
        { class: "row" },
        button(gettext("How to play"), () => openRules(game.id), { icon: "book" }),
        game.has_lesson && lessonLink(game),
      ),
    ),
  );
}

/** @param {Game} game */
function lessonLink({ id }) {
  const href = keepingSeat(siteUrl(`learn/${id}?room=${page.code}`), tokenStore(page.code).load());
  return h("a", { class: "button quiet", href }, icon("play"), gettext("Learn in 3 minutes"));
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
  if (option.kind === "flag")
    return shownSetting(option, value ? pgettext("setting", "On") : pgettext("setting", "Off"));
  const label = choiceLabel(option, value);
  if (name !== "track") return shownSetting(option, label);
  return shownSetting(option, h("span", { class: "shown-track" }, picture(game.id, value), label));
}
