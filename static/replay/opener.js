/** Opening a record file, which the server checks first. */

import { fill, h } from "../lib/dom.js";
import { errorMessage } from "../lib/errors.js";
import { gettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { isolate } from "../lib/names.js";
import { siteUrl } from "../lib/urls.js";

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
    fill(status, gettext("Checking the record…"));
    const { record, cause } = await check(file);
    // Otherwise choosing the same file again, once mended, would be no change.
    input.value = "";
    const failure =
      record === undefined
        ? cause
        : await show(record).catch(() =>
            gettext("This server cannot draw its game or track. It may come from a newer version."),
          );
    if (!failure) return;
    status.className = "error";
    fill(
      status,
      gettext("{file} could not be opened. {cause}", { file: isolate(file.name), cause: failure }),
    );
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
    h("h2", {}, gettext("Watch a saved game")),
    h(
      "p",
      { class: "muted" },
      gettext(
        "Every finished game has a replay, whose record you can download. Open a record here, from this server or any other. It is checked, but not stored.",
      ),
    ),
    h(
      "div",
      { class: "replay-drop stack" },
      icon("upload"),
      h(
        "button",
        { class: "button primary large", onclick: () => input.click() },
        gettext("Choose a record file"),
      ),
      h("p", { class: "muted" }, gettext("or drop it here")),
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
    return { cause: refusal ? errorMessage(refusal) : proxyError(response.status) };
  } catch {
    return { cause: errorMessage({ code: "unreachable", message: "" }) };
  }
}

/** @param {number} status */
const proxyError = (status) =>
  status === 413
    ? gettext("It is too large.")
    : gettext("The server answered with error {status}.", { status });
