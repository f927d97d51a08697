/** The list of players and watchers, with what the viewer may do about each. */

import { h } from "../../lib/dom.js";
import { iconButton } from "../../lib/icons.js";
import { loadPreference, savePreference } from "../../lib/preferences.js";
import { managePerson } from "../menu/person.js";
import { attempt, button, gameOf, isHost, redrawn } from "../parts.js";
import { freeSeats, peopleOf, personRow } from "./people.js";
import { words } from "./words.js";

/** @import {Connection} from "../net/connection.js" */
/** @import {Person} from "./people.js" */

/** @param {Connection} connection */
export function createSeats(connection) {
  const element = h("div", { class: "stack seats" });

  /**
   * @param {Person[]} people
   * @param {boolean} host
   * @param {number | null} free null once the game has started
   */
  function draw(people, host, free) {
    /** @param {Person} person */
    const row = (person) => personRow(person, controlFor(connection, person, host, free));
    const watchers = people.filter(({ seat }) => seat === null);
    const seated = people.filter(({ seat }) => seat !== null);
    return [
      h(
        "ul",
        { class: "people", "aria-label": words.players },
        seated.map(row),
        freeSeats(free ?? 0),
      ),
      host && (free ?? 0) > 0 && addBot(connection),
      watchers.length > 0 && h("h3", { class: "eyebrow" }, words.watchers),
      watchers.length > 0 &&
        h("ul", { class: "people", "aria-label": words.watchers }, watchers.map(row)),
    ];
  }

  const redraw = redrawn(element, draw);
  function update() {
    const { state } = connection;
    const free = state.view ? null : gameOf(state).max_players - state.room.seats.length;
    redraw(peopleOf(connection), isHost(state), free);
  }
  return { element, update };
}

/**
 * @param {Connection} connection
 * @param {Person} person
 * @param {boolean} host
 * @param {number | null} free
 */
function controlFor(connection, person, host, free) {
  const { id, name, bot, seat, you } = person;
  if (!host && !you) return null;
  const unseat = () => attempt(connection, "unseat", { member: id });
  const manage = () => managePerson(connection, person);
  let control = iconButton("settings", words.manage(name), manage);
  if (free !== null && bot) {
    control = iconButton("close", words.removeBot(name), unseat);
  } else if (host && free !== null && free < 0 && seat !== null) {
    control = button(words.watch, unseat, { icon: "eye" });
    control.setAttribute("aria-label", words.letWatch(name));
  }
  control.dataset.key = id;
  return control;
}

/** @param {Connection} connection */
function addBot(connection) {
  const chosen = loadPreference("bot-level", "normal");
  const level = h(
    "select",
    {
      class: "input",
      "data-key": "level",
      "aria-label": words.botLevel,
      onchange: ({ target }) => savePreference("bot-level", target.value),
    },
    Object.entries(words.levels).map(([value, label]) =>
      h("option", { value, selected: value === chosen }, label),
    ),
  );
  const add = () => attempt(connection, "add_bot", { level: level.value });
  return h("div", { class: "add-bot" }, level, button(words.addBot, add, { icon: "bot" }));
}
