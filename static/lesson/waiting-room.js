/** Keeps the learner's place in the room that they came from, and tells them when its game starts. */

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { raiseAlerts } from "../room/alerts.js";
import { Connection } from "../room/net/connection.js";
import { tokenStore } from "../room/net/identity.js";

/**
 * The socket stays open, so the others go on seeing the learner as present.
 * @param {string} code
 * @param {string} link the way back
 */
export function watchRoom(code, link) {
  const connection = new Connection(code, tokenStore(code));
  const title = document.title;
  /** @type {HTMLDialogElement | undefined} */
  let notice;
  connection.subscribe(() => {
    const playing = connection.state.room.status === "playing";
    if (playing === Boolean(notice)) return;
    document.title = playing ? gettext("The game has started") : title;
    notice?.close();
    notice = playing ? announceStart(link) : undefined;
  });
}

/** @param {string} link */
function announceStart(link) {
  raiseAlerts();
  const go = { class: "button primary large", href: link, autofocus: true };
  return openDialog({
    title: gettext("The game has started"),
    body: h("p", {}, gettext("The real game is on in your room. Tips will help you from here.")),
    actions: [h("a", go, gettext("Go to the table"))],
  });
}
