/** Asking for a name. The form's markup is templates/name-form.html, and the server judges the name. */

import { fill, h } from "../../lib/dom.js";
import { errorMessage } from "../../lib/errors.js";
import { gettext } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { savePreference } from "../../lib/preferences.js";

/**
 * Have a name form send its name, and show the reason for a refusal.
 * @param {ParentNode} parent holds the form
 * @param {(name: string) => Promise<unknown>} send rejects with the refusal
 * @param {((member: string) => unknown) | false} claim says that a taken name is one's own
 * @param {boolean} [remember] whether to offer the name in the next room
 */
export function bindNameForm(parent, send, claim, remember = true) {
  const form = /** @type {HTMLFormElement} */ (parent.querySelector("form"));
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
  const error = /** @type {HTMLElement} */ (form.querySelector(".error"));
  const claimSlot = h("div", { class: "name-claim" });
  form.append(claimSlot);
  let sending = false;

  /** @param {string} text */
  function showError(text) {
    fill(error, text || null);
    fill(claimSlot);
    input.setAttribute("aria-invalid", String(Boolean(text)));
  }

  /** @param {import("../../lib/errors.js").ServerError} refusal */
  function showRefusal(refusal) {
    const { member, name } = refusal.args ?? {};
    if (refusal.code !== "name_taken" || !member || !claim) return showError(errorMessage(refusal));
    const args = { name: isolate(name) };
    showError(gettext("{name} is here already. Is that you? If not, choose another name.", args));
    const onclick = () => {
      showError("");
      claim(member);
    };
    const label = gettext("I am {name}, on a new device", args);
    fill(claimSlot, h("button", { type: "button", class: "button", onclick }, label));
  }

  input.oninput = () => showError("");
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const name = input.value.trim();
    try {
      await send(name);
      if (remember) savePreference("name", name);
      showError("");
    } catch (refusal) {
      showRefusal(/** @type {any} */ (refusal));
      input.focus();
    }
    sending = false;
  };
  return { form, input, button };
}
