/** Calls a player back to the table when it is their move. */

import { recall } from "../lib/preferences.js";
import { staticUrl } from "../lib/urls.js";
import { gameOf } from "./parts.js";
import { words } from "./words.js";

/** @type {AudioContext | undefined} */
let audio;

/** @param {import("./net/connection.js").Connection} connection */
export function callForAttention(connection) {
  const tabIcon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  let wasWanted = false;
  /** @type {Notification | undefined} */
  let notification;

  // A browser lets a page make sound only from a press onwards.
  addEventListener("click", () => recall("sound", false) && wakeAudio());

  connection.subscribe(() => {
    const { room, seat, prompt } = connection.state;
    const wanted =
      seat !== null &&
      prompt !== null &&
      !room.paused &&
      !room.fault &&
      !room.seats[seat].autopilot;
    const { title } = gameOf(connection.state);
    document.title = wanted ? words.yourMove(title) : words.title(title);
    if (wanted === wasWanted) return;
    wasWanted = wanted;
    tabIcon.href = staticUrl(wanted ? "brand/icon-turn.svg" : "brand/icon.svg");
    notification?.close();
    if (!wanted) return;
    if (audio && recall("sound", false)) chime();
    if (recall("notify", false) && !document.hasFocus()) notification = notify(tabIcon.href);
  });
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
