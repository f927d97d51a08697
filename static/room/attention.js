/** Calls a player back to the table when it is their move. */

import { gettext } from "../lib/i18n.js";
import { staticUrl } from "../lib/urls.js";
import { closeNotification, raiseAlerts } from "./alerts.js";
import { gameOf } from "./selectors.js";

/** Long enough for a standing order to make the move, if it is going to. */
const ORDER_MS = 2000;

/** @param {import("./net/connection.js").Connection} connection */
export function callForAttention(connection) {
  const tabIcon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  let wasWanted = false;
  let alertTimer = 0;
  addEventListener("focus", closeNotification);
  if (document.hasFocus()) closeNotification();

  connection.subscribe(() => {
    const { room, seat, prompt } = connection.state;
    const asked = seat !== null && prompt !== null && !room.seats[seat].autopilot;
    const wanted = (asked || Boolean(connection.device?.turns.next)) && !room.paused && !room.fault;
    const { title } = gameOf(connection.state);
    document.title = wanted
      ? gettext("Your move · {game}", { game: title })
      : `${title} · Race Night`;
    if (wanted === wasWanted) return;
    wasWanted = wanted;
    tabIcon.href = staticUrl(wanted ? "brand/icon-turn.svg" : "brand/icon.svg");
    clearTimeout(alertTimer);
    if (!wanted) closeNotification();
    else if (connection.state.order) alertTimer = setTimeout(raiseAlerts, ORDER_MS);
    else raiseAlerts();
  });
}
