import { fill, h } from "../lib/dom.js";
import { formatNumber, gettext, pgettext } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";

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
    "aria-label": pgettext("position in a replay", "Move"),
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
    { class: "replay-transport", role: "group", "aria-label": gettext("Playback") },
    iconButton("previous", gettext("Step back"), () => playback.stepBack()),
    toggle,
    iconButton("next", gettext("Step forward"), () => playback.stepForward()),
    [slider, counter, speed],
  );

  function refresh() {
    const state = playback.playing ? "pause" : "play";
    const label = playback.playing ? pgettext("replay", "Pause") : pgettext("replay", "Play");
    // Replacing the icon under a finger would lose the click.
    if (toggle.ariaLabel !== label) fill(toggle, icon(state));
    toggle.ariaLabel = toggle.title = label;
    slider.valueAsNumber = playback.at;
    slider.ariaValueText = counter.textContent = gettext("Move {move} of {moves}", {
      move: playback.at,
      moves: playback.last,
    });
    slider.style.setProperty("--played", `${(100 * playback.at) / (playback.last || 1)}%`);
    speed.textContent = `${formatNumber(playback.speed)}×`;
    speed.ariaLabel = speed.title = gettext("Speed: {factor}×", { factor: playback.speed });
  }

  return { element, refresh };
}
