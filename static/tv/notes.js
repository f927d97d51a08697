/** What a television cannot do by itself, said in its top bar. */

import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { soundOn } from "../sound/output.js";

const READING_MS = 20_000;

/** @param {string} text */
const note = (text) => h("p", { class: "tv-note", role: "status" }, icon("info"), " ", text);

/** @param {Element} bar */
export function createNotes(bar) {
  let warned = false;
  if (soundOn()) {
    const silent = note(gettext("Press any key, or tap, for sound."));
    bar.append(silent);
    for (const type of ["click", "keydown"]) addEventListener(type, () => silent.remove());
  }

  return {
    /** Say, once, that the screen cannot be kept on. */
    warnOfSleep() {
      if (warned) return;
      warned = true;
      const warning = note(
        gettext("This browser cannot keep the screen on. Turn off its sleep timer."),
      );
      bar.prepend(warning);
      setTimeout(() => warning.remove(), READING_MS);
    },
  };
}
