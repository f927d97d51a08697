/** The list of players and watchers, with what the viewer may do about each. */

import { BOT_LEVELS } from "../../lib/bot-levels.js";
import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { iconButton } from "../../lib/icons.js";
import { isolate } from "../../lib/names.js";
import { loadPreference, savePreference } from "../../lib/preferences.js";
import { redrawn } from "../../lib/redraw.js";
import { button, sendCommand } from "../buttons.js";
import { managePerson } from "../menu/person.js";
import { gameOf, isHost } from "../selectors.js";
import { colourButton } from "./colour-choice.js";
import { freeSeats, peopleOf, personRow } from "./people.js";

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
    const row = (person) => {
      const mayChoose = person.you && person.marked && free !== null;
      const own = connection.device?.connectionOf(person.id) ?? connection;
      const piece = mayChoose && person.colour ? colourButton(own, person.colour) : undefined;
      return personRow(person, controlFor(connection, person, host, free), piece);
    };
    const watchers = people.filter(({ seat }) => seat === null);
    const seated = people.filter(({ seat }) => seat !== null);
    return [
      h(
        "ul",
        { class: "people", "aria-label": gettext("Players") },
        seated.map(row),
        freeSeats(free ?? 0),
      ),
      host && (free ?? 0) > 0 && addBot(connection),
      watchers.length > 0 &&
        h("h3", { class: "eyebrow" }, pgettext("heading over the watchers", "Watching")),
      watchers.length > 0 &&
        h(
          "ul",
          { class: "people", "aria-label": pgettext("heading over the watchers", "Watching") },
          watchers.map(row),
        ),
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
  const unseat = () => sendCommand(connection, "unseat", { member: id });
  const manage = () => managePerson(connection, person);
  let control = iconButton(
    "settings",
    gettext("Options for {name}", { name: isolate(name) }),
    manage,
  );
  if (free !== null && bot) {
    control = iconButton("close", gettext("Remove {name}", { name: isolate(name) }), unseat);
  } else if (host && free !== null && free < 0 && seat !== null) {
    control = button(pgettext("button", "Watch"), unseat, { icon: "eye" });
    control.setAttribute("aria-label", gettext("Let {name} watch", { name: isolate(name) }));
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
      "aria-label": gettext("Bot level"),
      onchange: ({ target }) => savePreference("bot-level", target.value),
    },
    BOT_LEVELS.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
  const add = () => sendCommand(connection, "add_bot", { level: level.value });
  return h("div", { class: "add-bot" }, level, button(gettext("Add bot"), add, { icon: "bot" }));
}
