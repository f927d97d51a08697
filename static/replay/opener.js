/** Opening a record file, which the server checks first. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { isolate } from "../lib/names.js";
import { siteUrl } from "../lib/urls.js";
import { words } from "./words.js";

/** @param {(record: string) => Promise<void>} show rejects if the record cannot be drawn */
export function createOpener(show) {
  const status = h("p", { role: "status" });
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: ({ target }) => open(target.files[0]),
  });

  /** @param {File} [file] */
  async function open(file) {
    if (!file) return;
    status.className = "muted";
    status.textContent = words.checking;
    const { record, cause } = await check(file);
    // Otherwise choosing the same file again, once mended, would be no change.
    input.value = "";
    const failure = record === undefined ? cause : await show(record).catch(() => words.undrawable);
    if (!failure) return;
    status.className = "error";
    status.textContent = words.refused(isolate(file.name), failure);
  }

  return h(
    "section",
    {
      class: "surface stack replay-notice",
      ondragover: (event) => event.preventDefault(),
      ondrop(event) {
        event.preventDefault();
        open(event.dataTransfer.files[0]);
      },
    },
    h("h2", {}, words.openTitle),
    h("p", { class: "muted" }, words.openHelp),
    h(
      "div",
      { class: "replay-drop stack" },
      icon("upload"),
      h("button", { class: "button primary large", onclick: () => input.click() }, words.choose),
      h("p", { class: "muted" }, words.drop),
    ),
    [input, status],
  );
}

/**
 * @param {File} file
 * @returns {Promise<{record?: string, cause?: string}>}
 */
async function check(file) {
  try {
    const response = await fetch(siteUrl("api/records"), { method: "POST", body: file });
    if (response.ok) return { record: await response.text() };
    // A proxy's refusal is not JSON.
    const refusal = await response.json().catch(() => null);
    return { cause: refusal?.message ?? words.serverSaid(response.status) };
  } catch {
    return { cause: words.unreachable };
  }
}
