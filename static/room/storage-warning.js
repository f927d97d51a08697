/** Warns a browser that cannot store its token, before it has anything to lose. */

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { canStore } from "../lib/preferences.js";
import { redrawn } from "../lib/redraw.js";
import { button } from "./buttons.js";
import { showSeatLink } from "./menu/dialogs.js";

/** @type {(root: HTMLElement, connection: import("./net/connection.js").Connection) => void} */
export function runStorageWarning(root, connection) {
  if (canStore()) return;
  let dismissed = false;
  const text = gettext("This browser blocks storage: keep your link, or you may lose your seat.");
  const draw = redrawn(root, (/** @type {boolean} */ shown) =>
    shown
      ? [
          h("p", {}, text),
          button(gettext("Show my link"), () => showSeatLink(connection)),
          iconButton("close", gettext("Close"), dismiss),
        ]
      : [],
  );

  function dismiss() {
    dismissed = true;
    draw(false);
  }

  connection.subscribe(() => {
    const { you, room } = connection.state;
    draw(!dismissed && (you !== null || room.status === "lobby"));
  });
}
