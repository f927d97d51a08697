/** The action bar's buttons while a card is selected or being resolved. */

import { controlButton } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { flagIcon } from "../icons.js";

/** @import {Prompt} from "../../../table/contract.js" */
/** @import {Handlers, Selection} from "../types.js" */
/** @import {Turn} from "./turn.js" */

const FINISH_CARD = { type: "finish_card" };

/** @type {(prompt: Prompt, turn: Turn, selection: Selection, on: Handlers) => (Element | false | undefined)[]} */
export function cardButtons(prompt, turn, selection, on) {
  const { targets, defaultCommand } = turn;
  const target =
    targets.length === 1 ? targets[0] : targets.find(({ key }) => key === selection.target);
  const command = target ?? defaultCommand;
  const play = prompt.actions.find(({ card }) => card !== undefined && card === selection.card);
  const undo = prompt.extra_actions?.find(({ type }) => type === "undo");
  const chosen = command?.actions ?? (play ? [play] : []);
  return [
    play && backButton("put-back", gettext("Put back"), on.putBack),
    undo && backButton("undo", gettext("Undo"), () => on.send([undo])),
    hasChoicesLeft(turn) && finishButton(() => on.send([...chosen, FINISH_CARD])),
    targets.length > 1 && nextTargetButton(targets, selection, on),
    command
      ? controlButton("commit", command.label, () => on.send(command.actions), {
          class: "button primary",
        })
      : controlButton("commit", placeholder(turn), null, { class: "button tr-placeholder" }),
  ];
}

/** @param {Turn} turn */
const hasChoicesLeft = ({ card, line, targets, wildMoves }) =>
  line !== null &&
  (targets.length > 1 || wildMoves.length > 0 || line + 1 < (card?.lines.length ?? 0));

/** @type {(key: string, label: string, press: () => void) => Element} */
const backButton = (key, label, press) =>
  controlButton(key, [icon("undo"), h("span", { class: "tr-back-label" }, label)], press, {
    class: "button tr-back",
    "aria-label": label,
  });

/**
 * Steps through the flags, which are small on a phone while their car is in sight too.
 * @type {(targets: Turn["targets"], selection: Selection, on: Handlers) => Element}
 */
function nextTargetButton(targets, selection, on) {
  const index = targets.findIndex(({ key }) => key === selection.target);
  const { key } = targets[(index + 1) % targets.length];
  return controlButton("next-target", flagIcon("tr-next-flag"), () => on.select({ target: key }), {
    class: "button tr-next-target",
    "aria-label": gettext("Next flag"),
    title: gettext("Next flag"),
  });
}

/** @param {() => void} press */
const finishButton = (press) =>
  // Translators: a short button. The game makes the card's remaining choices for the player.
  controlButton("finish", gettext("Finish for me"), press, {
    class: "button tr-finish",
    title: gettext(
      "Rivals’ cars stop as far back as they may, and the others go as far as they can.",
    ),
  });

/**
 * What the main button says while a choice is still missing.
 * @param {Turn} turn
 */
function placeholder({ wildMoves, card }) {
  if (wildMoves.length) return gettext("Choose a car");
  if (card?.pair.length) return gettext("Choose a car or flag");
  return gettext("Choose a flag");
}
