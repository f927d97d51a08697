/** The one small step before a game against bots. It remembers its answers. */

import { BOT_LEVELS } from "../lib/bot-levels.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { gettext, pgettext } from "../lib/i18n.js";
import { loadPreference, savePreference } from "../lib/preferences.js";
import { presetControl } from "../lib/presets.js";
import { setText } from "../lib/redraw.js";
import { radioControl } from "../lib/settings.js";

/** @typedef {{name: string, level: string, preset?: string}} BotGame */

/**
 * @param {import("../room/net/protocol.js").Game} game
 * @param {(choices: BotGame) => Promise<string | undefined>} start resolves with what is wrong with the name, if anything
 */
export function openBotGame(game, start) {
  const presetKey = `preset:${game.id}`;
  const presets = Object.keys(game.presets);
  const remembered = loadPreference(presetKey, "");
  let preset = presets.includes(remembered) ? remembered : presets[0];
  let level = loadPreference("bot-level", "normal");
  const input = h("input", {
    class: "input",
    dir: "auto",
    autocomplete: "nickname",
    enterkeyhint: "go",
    spellcheck: "false",
    value: loadPreference("name", ""),
    // Translators: the name of somebody who has not given one.
    placeholder: pgettext("a default name", "Player"),
    "aria-describedby": "name-problem",
  });
  const problem = h("p", { class: "error", role: "alert", id: "name-problem" });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const name = input.value.trim();
    savePreference(presetKey, preset);
    savePreference("bot-level", level);
    const wrong = await start({ name: name || input.placeholder, level, preset });
    if (wrong) {
      setText(problem, wrong);
      input.focus();
    } else {
      if (name) savePreference("name", name);
      dialog.close();
    }
  }

  const nameField = h("label", { class: "field" }, gettext("Your name"), input);
  const dialog = openDialog({
    title: gettext("{game} against bots", { game: game.title }),
    body: h(
      "div",
      { class: "stack" },
      h("form", { id: "bot-game", onsubmit }, nameField, problem),
      radioControl({ label: gettext("Bot level") }, BOT_LEVELS, level, (to) => (level = to)),
      preset && presetControl(game, preset, (to) => (preset = to)),
    ),
    actions: [
      h(
        "button",
        { class: "button primary large", form: "bot-game", autofocus: true },
        gettext("Start the game"),
      ),
    ],
  });
}
