/** Choosing the colour of one's piece, behind a press on that piece. */

import { controlButton, moveFocusByArrows } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { focusOn, h } from "../../lib/dom.js";
import { gettext, pgettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { nameTag } from "../../lib/names.js";
import { redraw } from "../../lib/redraw.js";
import { sendCommand } from "../buttons.js";
import { gameOf } from "../selectors.js";
import { colourPiece } from "./colour-piece.js";

/** @import {Connection} from "../net/connection.js" */

/** @type {Record<string, string>} */
const COLOUR_NAMES = {
  red: pgettext("colour of a piece", "Red"),
  blue: pgettext("colour of a piece", "Blue"),
  yellow: pgettext("colour of a piece", "Yellow"),
  green: pgettext("colour of a piece", "Green"),
  orange: pgettext("colour of a piece", "Orange"),
  black: pgettext("colour of a piece", "Black"),
  purple: pgettext("colour of a piece", "Purple"),
  white: pgettext("colour of a piece", "White"),
};

/**
 * The viewer's own piece, as a button that opens the choice.
 * @param {Connection} connection
 * @param {string} colour
 */
export function colourButton(connection, colour) {
  const label = gettext("Your colour: {colour}. Change it", { colour: COLOUR_NAMES[colour] });
  return controlButton(
    `colour-${connection.state.you}`,
    [colourPiece(colour), icon("down")],
    () => openChoice(connection),
    {
      class: "colour-button",
      "aria-label": label,
      "aria-haspopup": "dialog",
      title: label,
    },
  );
}

/**
 * It keeps up with the others' choices, and closes when there is nothing left to choose.
 * @param {Connection} connection
 */
function openChoice(connection) {
  const swatches = h("div", { class: "colour-choice", onkeydown: moveFocusByArrows });
  const dialog = openDialog({ title: gettext("Your colour"), body: swatches });

  /** @param {string} colour */
  async function choose(colour) {
    if (await sendCommand(connection, "choose_colour", { colour })) dialog.close();
  }

  function update() {
    const { room, seat, you } = connection.state;
    const { colours } = gameOf(connection.state);
    if (room.status !== "lobby" || seat === null || !colours.length) return dialog.close();
    redraw(swatches, room.seats, () =>
      colours.map((colour) => {
        const holder = room.seats.find((each) => each.colour === colour && !each.bot);
        const rival = holder?.id !== you && holder;
        const face = [
          colourPiece(colour),
          h("span", {}, COLOUR_NAMES[colour]),
          h("small", {}, rival && nameTag(rival.name)),
        ];
        return controlButton(colour, face, !rival && (() => choose(colour)), {
          "aria-pressed": holder?.id === you,
        });
      }),
    );
  }

  const unsubscribe = connection.subscribe(update);
  dialog.addEventListener("close", () => {
    unsubscribe();
    // The button that opened it has been drawn again in the new colour.
    focusOn(document.body, `colour-${connection.state.you}`);
  });
}
