/** A row under the bar, which offers notifications or says why there are none. */

import { h } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { iconButton } from "../../lib/icons.js";
import { loadPreference, savePreference } from "../../lib/preferences.js";
import { button } from "../buttons.js";
import { byId, page } from "../page-data.js";
import {
  needsHomeScreen,
  notificationsOn,
  setNotifications,
  whyNoNotifications,
} from "./permission.js";
import { howToButton, onlyWhileOpen } from "./setting.js";

/** Once it has been answered or closed, it stays away from this room. */
export function offerNotifications() {
  const answered = `notifications-offered:${page.code}`;
  if ((page.push && notificationsOn()) || loadPreference(answered, false)) return;
  const reason = page.push ? whyNoNotifications() : onlyWhileOpen();
  const row = h(
    "div",
    { id: "notification-offer" },
    h("p", {}, reason ?? gettext("Shall we tell you when it is your move?")),
    !reason && button(gettext("Notify me"), accept, { kind: "primary" }),
    page.push && needsHomeScreen() && howToButton(),
    iconButton("close", gettext("Close"), close),
  );
  byId("notices").append(row);

  function accept() {
    close();
    return setNotifications(true);
  }

  function close() {
    savePreference(answered, true);
    row.remove();
  }
}
