/** Settings that belong to this browser, not to the room. */

import { loadPreference, savePreference } from "../../lib/preferences.js";
import { toast } from "../../lib/toast.js";
import { setTips, tipsOn } from "../../table/tips.js";
import { chime } from "../alerts.js";
import { switchControl } from "../lobby/controls.js";
import { words } from "./words.js";

export function deviceSettings() {
  const canNotify = isSecureContext && "Notification" in window;
  const notifying =
    canNotify && Notification.permission === "granted" && loadPreference("notify", false);
  return [
    switchControl(words.tips, tipsOn(), setTips),
    switchControl(words.sound, loadPreference("sound", false), setSound),
    canNotify && switchControl(words.notify, notifying, setNotifications),
  ];
}

/** @param {boolean} on */
function setSound(on) {
  savePreference("sound", on);
  if (on) chime();
}

/** @param {boolean} on */
async function setNotifications(on) {
  if (on && (await Notification.requestPermission()) !== "granted") {
    toast(words.notifyBlocked, "bad");
    return null;
  }
  savePreference("notify", on);
  return on;
}
