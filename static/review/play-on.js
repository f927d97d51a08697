/** The one step before playing on from a moment of a replay. */

import { enterRoom, keepToken } from "../home/rooms.js";
import { BOT_LEVELS } from "../lib/bot-levels.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { errorMessage } from "../lib/errors.js";
import { gettext } from "../lib/i18n.js";
import { loadPreference, savePreference } from "../lib/preferences.js";
import { setText } from "../lib/redraw.js";
import { radioControl } from "../lib/settings.js";
import { createRoomAt } from "./request.js";

/**
 * @param {import("./request.js").Source} source
 * @param {{step: number, seat: number, seatName: string}} moment
 */
export function openPlayOn(source, { step, seat, seatName }) {
  let level = loadPreference("bot-level", "normal");
  const name = h("input", {
    class: "input",
    dir: "auto",
    autocomplete: "nickname",
    spellcheck: "false",
    value: loadPreference("name", "") || seatName,
  });
  const password = h("input", {
    class: "input",
    type: "password",
    autocomplete: "current-password",
  });
  // Only a refusal tells that this server wants a password.
  const passwordField = h("label", { class: "field", hidden: true }, gettext("Password"), password);
  const problem = h("p", { class: "error", role: "alert" });
  const start = h(
    "button",
    { class: "button primary large", form: "play-on", autofocus: true },
    gettext("Start the game"),
  );

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (start.ariaDisabled) return;
    start.ariaDisabled = "true";
    setText(problem, "");
    savePreference("bot-level", level);
    try {
      const room = await createRoomAt(source, {
        step,
        seat,
        level,
        name: name.value,
        password: password.value,
      });
      keepToken(room);
      enterRoom(room);
    } catch (error) {
      showRefusal(/** @type {import("../lib/errors.js").ServerError} */ (error));
    }
    start.ariaDisabled = null;
  }

  /** @param {import("../lib/errors.js").ServerError} refusal */
  function showRefusal(refusal) {
    const locked = refusal.code === "wrong_password";
    setText(
      problem,
      locked && !password.value ? gettext("Enter the password first.") : errorMessage(refusal),
    );
    passwordField.hidden &&= !locked;
    if (locked) password.focus();
  }

  openDialog({
    title: gettext("Play from here"),
    body: h(
      "form",
      { id: "play-on", class: "stack", onsubmit },
      h(
        "p",
        { class: "muted" },
        gettext(
          "You take this seat in a new room, and bots take the others. Whatever you could not see is dealt afresh.",
        ),
      ),
      h("label", { class: "field" }, gettext("Your name"), name),
      radioControl({ label: gettext("Bot level") }, BOT_LEVELS, level, (to) => (level = to)),
      [passwordField, problem],
    ),
    actions: [start],
  });
}
