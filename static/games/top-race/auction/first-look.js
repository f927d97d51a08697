/** Before the auction opens: the whole hand, laid out in place of the first car on sale. */

import { controlButton, labelledImage } from "../../../lib/controls.js";
import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { drawCard } from "../cards/card-face.js";
import { HAND_LABEL, sortedHand } from "../cards/hand.js";
import { cardName } from "../text/cars.js";

/** @import {Scene, View} from "../types.js" */

/** Whether the viewer has a hand, and the auction has not opened for them. @param {Scene} scene */
export const isFirstLook = ({ view, unready }) => Boolean(view.me && unready?.length);

/** Whether the viewer has yet to say that they are ready. @param {Scene} scene */
export const mustGetReady = ({ seat, unready }) => Boolean(unready?.includes(seat ?? -1));

/** @param {View} view */
export function laidOutHand(view) {
  const cards = sortedHand(view).map((card) => labelledImage("", cardName(card), drawCard(card)));
  const group = { class: "tr-laid-out-hand", role: "group", "aria-label": HAND_LABEL, tabindex: 0 };
  const element = h("div", group, cards);
  element.style.setProperty("--cards", `${cards.length}`);
  return element;
}

/** @param {(() => void) | false} ready false once the player has pressed it */
export const readyButton = (ready) =>
  controlButton(
    "ready",
    ready ? gettext("Ready to bid") : gettext("Waiting for the others"),
    ready,
    { class: "button primary", "data-autofocus": true },
  );
