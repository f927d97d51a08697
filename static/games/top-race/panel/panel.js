/** The side panel: the status window with its buttons, the race order, and the active card's slot. */

import { h, svg } from "../../../lib/dom.js";
import { gettext, ngettext, pgettext } from "../../../lib/i18n.js";
import { nameTag } from "../../../lib/names.js";
import { redraw } from "../../../lib/redraw.js";
import { HAND_LABEL } from "../cards/hand.js";
import { decorativeSvg, flagShape } from "../icons.js";
import { BET_SLIP_LABEL } from "../money/bet-slip.js";
import { createOwnersPopover } from "./owners.js";
import { createRaceOrder } from "./race-order.js";

/** @import {Scene} from "../types.js" */

const CARDS_ICON = "M10 4h10v15H10zM7 6 2.5 7.5 7 21l5-1.7";
const BET_SLIP_ICON = "M5 3h14v18l-3.5-2-3.5 2-3.5-2L5 21zm4 5h6m-6 4h6";

const TASK_BY_PHASE = {
  // Translators: these stand under "Your turn" or a player's name, and say what is to be done.
  auction: pgettext("task", "Bid or pass"),
  play: pgettext("task", "Play a card"),
  wild: pgettext("task", "Name a car"),
  move: pgettext("task", "Move a car"),
  special: pgettext("task", "Pick an effect"),
  bet: pgettext("task", "Place a bet"),
  trade: pgettext("task", "Trade shares"),
  over: pgettext("task", "Final accounts"),
};

/** @param {{showCards: () => unknown, showBetSlip: () => unknown}} on */
export function createPanel({ showCards, showBetSlip }) {
  const owners = createOwnersPopover();
  const cardsButton = toolButton(HAND_LABEL, CARDS_ICON, showCards);
  const betSlipButton = toolButton(BET_SLIP_LABEL, BET_SLIP_ICON, showBetSlip);
  const statusText = h("p", { class: "tr-status-text" });
  const status = h(
    "div",
    { class: "tr-status", role: "group", "aria-label": gettext("Status") },
    decorativeSvg("tr-status-flag", "-22 -24 44 48", flagShape()),
    statusText,
    h("div", { class: "tr-tools" }, owners.element, cardsButton, betSlipButton),
  );
  const raceOrder = createRaceOrder();
  const activeCardSlot = h("div", { class: "tr-active-card-slot" });
  const element = h("div", { class: "tr-panel" }, status, raceOrder.element, activeCardSlot);

  /** @param {Scene} scene */
  function render(scene) {
    const { view, prompt, pending } = scene;
    const { name, label } = whoIsToMove(scene);
    const task = pending ? gettext("Move made") : TASK_BY_PHASE[view.phase];
    status.classList.toggle("yours", Boolean(prompt) && !pending);
    cardsButton.hidden = !view.me;
    redraw(statusText, [name, label, task], () => [
      name ? nameTag(name) : h("strong", { class: "name" }, label),
      h("span", {}, task),
    ]);
    raceOrder.render(scene);
    owners.render(scene);
  }

  return { element, activeCardSlot, render };
}

/** @type {(label: string, iconPath: string, onclick: () => unknown) => HTMLElement} */
const toolButton = (label, iconPath, onclick) =>
  h("button", { class: "button square", "aria-label": label, title: label, onclick }, [
    decorativeSvg("icon", "0 0 24 24", svg("path", { d: iconPath })),
  ]);

/**
 * Either one other player's name, or a translated label.
 * @type {(scene: Scene) => {name?: string, label?: string}}
 */
function whoIsToMove({ view: { waiting }, players, prompt, pending }) {
  if (pending) return { label: gettext("You") };
  if (prompt) return { label: gettext("Your turn") };
  if (waiting.length === 0) return { label: gettext("Race over") };
  if (waiting.length === 1) return { name: players[waiting[0]].name };
  if (waiting.length === players.length) return { label: gettext("Everybody") };
  return { label: ngettext("{count} player", "{count} players", waiting.length) };
}
