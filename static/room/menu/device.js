/** Settings that belong to this browser, not to the room. */

import { gettext } from "../../lib/i18n.js";
import { loadPreference, savePreference } from "../../lib/preferences.js";
import { switchControl } from "../../lib/settings.js";
import { toast } from "../../lib/toast.js";
import { setTips, tipsOn } from "../../table/tips.js";

export function deviceSettings() {
  const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;
  const canNotify = isSecureContext && "Notification" in window;
  const notifying =
    canNotify && Notification.permission === "granted" && loadPreference("notify", false);
  return [
    switchControl(
      { label: gettext("Tips"), help: gettext("Explain each kind of decision the first time.") },
      tipsOn(),
      setTips,
    ),
    canVibrate &&
      switchControl(
        { label: gettext("Vibration"), help: gettext("A short buzz when it is your move.") },
        loadPreference("vibrate", true),
        (on) => savePreference("vibrate", on),
      ),
    canNotify &&
      switchControl(
        {
          label: gettext("Notifications"),
          help: gettext("Tell me of my move while I am in another window."),
        },
        notifying,
        setNotifications,
      ),
  ];
}

/** @param {boolean} on */
async function setNotifications(on) {
  if (on && (await Notification.requestPermission()) !== "granted") {
    toast(
      gettext("Your browser blocks notifications from this site. Allow them in its settings."),
      "bad",
    );
    return null;
  }
  savePreference("notify", on);
  return on;
}
