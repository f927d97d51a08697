/** A watcher's secret pick of the winner. */

import { h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { isolate } from "../../lib/names.js";
import { redraw } from "../../lib/redraw.js";
import { toast } from "../../lib/toast.js";
import { sendCommand } from "../buttons.js";
import { askName } from "../menu/dialogs.js";
import { gameOf, isLockedOut, ownName } from "../selectors.js";
import { choiceFace, openChoices } from "./choices.js";

/**
 * @param {import("../net/connection.js").Connection} connection
 * @param {import("../../table/contract.js").GameModule} game
 */
export function createPredicting(connection, game) {
  const element = h("button", { class: "button", "aria-haspopup": "dialog", onclick: open });
  const gameNumber = connection.state.room.games_started;

  function open() {
    const { room, view, prediction } = connection.state;
    const choices = room.seats.map(({ name }, seat) => ({
      piece: game.piece(view, seat),
      label: isolate(name),
      chosen: seat === prediction,
      choose: room.predictions?.open ? () => pickWithName(seat) : undefined,
    }));
    const notes = [
      gettext("Your pick is secret until the results. You get as many cup points as they do."),
      room.predictions?.open
        ? gameOf(connection.state).prediction_summary
        : gettext("Predictions are closed."),
    ];
    openChoices(gettext("Who will win?"), notes, choices);
  }

  /** @param {number} seat */
  function pickWithName(seat) {
    if (ownName(connection.state)) return pick(seat);
    askName(connection, {
      title: gettext("Who gets the cup points?"),
      label: pgettext("button", "Predict"),
      send: (name) => connection.send("watch", { name }).then(() => pick(seat)),
    });
  }

  /** @param {number} seat */
  async function pick(seat) {
    if (await sendCommand(connection, "predict", { seat, game: gameNumber }))
      toast(gettext("Your pick is in. Nobody else can see it."));
  }

  function update() {
    const { state } = connection;
    const { room, you, prediction } = state;
    const { open = false, barred = [] } = room.predictions ?? {};
    const name = prediction === null ? null : isolate(room.seats[prediction].name);
    element.hidden = !name && (!open || barred.includes(you ?? "") || isLockedOut(state));
    element.classList.toggle("primary", !name);
    element.ariaLabel = name && gettext("Your pick: {name}", { name });
    const label = name ?? pgettext("button", "Predict");
    redraw(element, label, () => choiceFace({ piece: icon("trophy"), label }));
  }

  return { element, update };
}
