/** The chime, the vibration and the notification that call a player to their move. */

import { loadPreference } from "../lib/preferences.js";
import { playTurnChime } from "../sound/sounds.js";

const VIBRATION_MS = 60;

/**
 * @param {string} icon
 * @returns {Notification | undefined}
 */
export function raiseAlerts(icon) {
  playTurnChime();
  // A browser logs an error for a vibration before the first press.
  if (navigator.userActivation?.hasBeenActive && loadPreference("vibrate", true)) {
    navigator.vibrate?.(VIBRATION_MS);
  }
  return loadPreference("notify", false) && !document.hasFocus() ? notify(icon) : undefined;
}

/** @param {string} icon */
function notify(icon) {
  try {
    const notification = new Notification(document.title, { icon, tag: location.pathname });
    notification.onclick = () => window.focus();
    return notification;
  } catch {
    // Some phones have the class, but allow it only in a service worker.
    return undefined;
  }
}
