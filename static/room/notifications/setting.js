/** The menu's switch for notifications, or the reason why there is none. */

import { gettext } from "../../lib/i18n.js";
import { loadPart } from "../../lib/late-parts.js";
import { shownSetting, switchControl } from "../../lib/settings.js";
import { button } from "../buttons.js";
import { page } from "../page-data.js";
import {
  needsHomeScreen,
  notificationsOn,
  setNotifications,
  whyNoNotifications,
} from "./permission.js";

export function notificationSetting() {
  const label = gettext("Notifications");
  const reason = whyNoNotifications();
  if (reason) return shownSetting({ label, help: reason }, needsHomeScreen() && howToButton());
  const help = page.push
    ? gettext("Tell me of my move while I am away, even with this page closed.")
    : onlyWhileOpen();
  return switchControl({ label, help }, notificationsOn(), setNotifications);
}

export const onlyWhileOpen = () =>
  gettext("Whoever runs this server allows notifications only while this page is open.");

export const howToButton = () =>
  button(gettext("Show how"), async () =>
    (await loadPart(import("./home-screen.js"))).explainHomeScreen(),
  );
