/** Settings that belong to this browser, not to the room. */

import { gettext } from "../../lib/i18n.js";
import { loadPreference, savePreference } from "../../lib/preferences.js";
import { switchControl } from "../../lib/settings.js";
import { setTips, tipsOn } from "../../table/tips.js";
import { notificationSetting } from "../notifications/setting.js";

export function deviceSettings() {
  const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;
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
    notificationSetting(),
  ];
}
