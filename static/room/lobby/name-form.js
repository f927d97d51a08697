/** Asking for a name. The form's markup is templates/name-form.html, and the server judges the name. */

import { errorMessage } from "../../lib/errors.js";
import { savePreference } from "../../lib/preferences.js";

/**
 * Have a name form send its name, and show the reason for a refusal.
 * @param {ParentNode} parent holds the form
 * @param {(name: string) => Promise<unknown>} send rejects with the refusal
 */
export function bindNameForm(parent, send) {
  const form = /** @type {HTMLFormElement} */ (parent.querySelector("form"));
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
  const error = /** @type {HTMLElement} */ (form.querySelector(".error"));
  let sending = false;

  /** @param {string} text */
  function showError(text) {
    error.textContent = text;
    input.setAttribute("aria-invalid", String(Boolean(text)));
  }

  input.oninput = () => showError("");
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const name = input.value.trim();
    try {
      await send(name);
      savePreference("name", name);
      showError("");
    } catch (refusal) {
      showError(errorMessage(/** @type {any} */ (refusal)));
      input.focus();
    }
    sending = false;
  };
  return { form, input, button };
}
