/** The chime and the notification, for a player who has asked for them. */

import { loadPreference } from "../lib/preferences.js";

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sound only from a press onwards.
addEventListener("click", () => loadPreference("sound", false) && wakeAudio());

/**
 * @param {string} icon
 * @returns {Notification | undefined}
 */
export function raiseAlerts(icon) {
  if (audio && loadPreference("sound", false)) chime();
  return loadPreference("notify", false) && !document.hasFocus() ? notify(icon) : undefined;
}

function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume();
  return audio;
}

export function chime() {
  const context = wakeAudio();
  [659, 988].forEach((frequency, index) => {
    const start = context.currentTime + index * 0.12;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(0.2, start, 0.005).setTargetAtTime(0, start + 0.04, 0.09);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.8);
  });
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
