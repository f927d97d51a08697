/** Calls a player back to the table when it is their move. */

import { gettext } from "../lib/i18n.js";
import { staticUrl } from "../lib/urls.js";
import { raiseAlerts } from "./alerts.js";
import { gameOf } from "./selectors.js";

/** @param {import("./net/connection.js").Connection} connection */
export function callForAttention(connection) {
  const tabIcon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  let wasWanted = false;
  /** @type {Notification | undefined} */
  let notification;

  connection.subscribe(() => {
    const { room, seat, prompt } = connection.state;
    const wanted =
      seat !== null &&
      prompt !== null &&
      !room.paused &&
      !room.fault &&
      !room.seats[seat].autopilot;
    const { title } = gameOf(connection.state);
    document.title = wanted
      ? gettext("Your move · {game}", { game: title })
      : `${title} · Race Night`;
    if (wanted === wasWanted) return;
    wasWanted = wanted;
    tabIcon.href = staticUrl(wanted ? "brand/icon-turn.svg" : "brand/icon.svg");
    notification?.close();
    if (wanted) notification = raiseAlerts(tabIcon.href);
  });
}
