import { h } from "../../lib/dom.js";
import { loadPreference, savePreference } from "../../lib/preferences.js";
import { words } from "./words.js";

let forms = 0;

/**
 * Asks for a name, offering the one last used in this browser. The server judges it.
 * @param {string} label what the button says
 * @param {(name: string) => Promise<unknown>} submit rejects with the reason for a refusal
 * @param {string | null} [current]
 */
export function createNameForm(label, submit, current) {
  const problem = h("p", { class: "error", role: "alert", id: `name-problem-${++forms}` });
  const input = h("input", {
    class: "input",
    dir: "auto",
    value: current ?? loadPreference("name", ""),
    autocomplete: "nickname",
    enterkeyhint: "go",
    spellcheck: "false",
    "aria-describedby": problem.id,
    oninput: () => report(""),
  });
  const send = h("button", { class: "button primary large" }, label);
  let busy = false;

  /** @param {string} text */
  function report(text) {
    problem.textContent = text;
    input.setAttribute("aria-invalid", String(Boolean(text)));
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const name = input.value.trim();
    try {
      await submit(name);
      savePreference("name", name);
      report("");
    } catch (refusal) {
      report(/** @type {Error} */ (refusal).message);
      input.focus();
    }
    busy = false;
  }

  const field = h("label", { class: "field" }, words.yourName, input);
  return {
    element: h("form", { class: "name-form", onsubmit }, field, send, problem),
    input,
    send,
  };
}
