import { fill } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { setSound, soundOn, startSoundOnPress } from "./output.js";
import { playTurnChime } from "./sounds.js";

/** The button that mutes and unmutes this browser. A page without one makes no sound. */
export function createMuteButton() {
  const button = iconButton("sound", "", async () => {
    const changed = setSound(!soundOn());
    draw();
    await changed;
    playTurnChime();
  });
  button.classList.add("mute");

  function draw() {
    button.ariaLabel = button.title = soundOn() ? gettext("Mute") : gettext("Unmute");
    fill(button, icon(soundOn() ? "sound" : "muted"));
  }

  draw();
  // Another tab may change the setting.
  addEventListener("storage", draw);
  startSoundOnPress();
  return button;
}
