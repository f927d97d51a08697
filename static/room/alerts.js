/** The chime, the vibration and the notification that call a player to their move. */

import { loadPreference } from "../lib/preferences.js";
import { registerServiceWorker } from "../lib/service-worker.js";
import { playTurnChime } from "../sound/sounds.js";
import { notificationsOn } from "./notifications/permission.js";
import { page } from "./page-data.js";

const VIBRATION_MS = 60;

export function raiseAlerts() {
  playTurnChime();
  // A browser logs an error for a vibration before the first press.
  if (navigator.userActivation?.hasBeenActive && loadPreference("vibrate", true)) {
    navigator.vibrate?.(VIBRATION_MS);
  }
  if (!document.hasFocus()) tellServiceWorker({ title: document.title });
}

/** This room's, whether it came from this page or by Web Push. */
export const closeNotification = () => tellServiceWorker({ title: null });

/**
 * On Android only a service worker may show a notification.
 * @param {{title: string | null}} message
 */
async function tellServiceWorker(message) {
  if (notificationsOn())
    (await registerServiceWorker())?.active?.postMessage({ ...message, room: page.code });
}
