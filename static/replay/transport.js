import { fill, h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { words } from "./words.js";

const SPEEDS = [1, 2, 4, 0.5];

/**
 * Play, step, scrub and speed.
 * @param {import("./playback.js").Playback} playback
 */
export function createTransport(playback) {
  const toggle = h("button", {
    class: "button primary square",
    onclick: () => (playback.playing ? playback.pause() : playback.play()),
  });
  const slider = h("input", {
    type: "range",
    max: playback.last,
    "aria-label": words.position,
    oninput() {
      const at = slider.valueAsNumber;
      playback.pause();
      playback.seek(at);
    },
  });
  const counter = h("span", { class: "replay-counter muted", "aria-hidden": true });
  const speed = h("button", {
    class: "button square numeral",
    onclick: () => playback.setSpeed(SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length]),
  });
  const element = h(
    "div",
    { class: "replay-transport", role: "group", "aria-label": words.playback },
    iconButton("previous", words.previous, () => playback.stepBack()),
    toggle,
    iconButton("next", words.next, () => playback.stepForward()),
    [slider, counter, speed],
  );

  function refresh() {
    const state = playback.playing ? "pause" : "play";
    // Replacing the icon under a finger would lose the click.
    if (toggle.ariaLabel !== words[state]) fill(toggle, icon(state));
    toggle.ariaLabel = toggle.title = words[state];
    slider.valueAsNumber = playback.at;
    slider.ariaValueText = counter.textContent = words.moveOf(playback.at, playback.last);
    slider.style.setProperty("--played", `${(100 * playback.at) / (playback.last || 1)}%`);
    speed.textContent = words.speed(playback.speed);
    speed.ariaLabel = speed.title = words.speedLabel(playback.speed);
  }

  return { element, refresh };
}
