/** Whether this device shows notifications, and if it cannot, why not. */

import { gettext } from "../../lib/i18n.js";
import { loadPart } from "../../lib/late-parts.js";
import { loadPreference, savePreference } from "../../lib/preferences.js";
import { toast } from "../../lib/toast.js";

/** An iPhone or iPad has notifications only in a site that was added to its Home Screen. */
export const needsHomeScreen = () =>
  isSecureContext &&
  !("Notification" in window) &&
  "standalone" in navigator &&
  !navigator.standalone;

/** @returns {string | undefined} the reason, if notifications cannot be turned on */
export function whyNoNotifications() {
  if (!isSecureContext)
    return gettext("Notifications need an https address, and this site’s is plain http.");
  if (needsHomeScreen())
    return gettext("An iPhone or iPad notifies you only if this site is on its Home Screen.");
  if (!("Notification" in window && "serviceWorker" in navigator))
    return gettext("This browser cannot show notifications.");
  if (Notification.permission === "denied") return blocked();
}

export const notificationsOn = () =>
  loadPreference("notify", false) && !whyNoNotifications() && Notification.permission === "granted";

/**
 * Call it straight from a press, since a browser asks for permission only then.
 * @param {boolean} on
 * @returns {Promise<boolean | null>} null if permission was not given
 */
export async function setNotifications(on) {
  if (on && (await Notification.requestPermission()) !== "granted") {
    if (Notification.permission === "denied") toast(blocked(), "bad");
    return null;
  }
  savePreference("notify", on);
  const push = await loadPart(import("./push.js"));
  await (on ? push.subscribe({ explain: true }) : push.unsubscribe());
  return on;
}

const blocked = () =>
  gettext("Your browser blocks notifications from this site. Allow them in its settings.");
