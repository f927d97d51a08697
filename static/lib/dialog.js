import { h } from "./dom.js";
import { iconButton } from "./icons.js";
import { words } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Show a dialog, which leaves the page again when it closes. A drawer that is not modal leaves the
 * rest of the page in use.
 * @param {{title: string, body: Child | Child[], actions?: Child[], drawer?: boolean,
 *   modal?: boolean, className?: string}} parts
 */
export function openDialog({ title, body, actions, drawer, modal = true, className = "" }) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      class: `dialog ${drawer ? "drawer" : ""} ${className}`,
      "aria-label": title,
      onclose: () => dialog.remove(),
      onclick: (event) => event.target === dialog && close(),
      onkeydown: (event) => !modal && event.key === "Escape" && close(),
    },
    h("header", { role: "none" }, h("h2", {}, title), iconButton("close", words.close, close)),
    h("div", { class: "dialog-body" }, body),
    actions && h("footer", { role: "none" }, actions),
  );
  document.body.append(dialog);
  if (modal) dialog.showModal();
  else dialog.show();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} yes what the confirming button says
 * @returns {Promise<boolean>}
 */
export function confirm(question, yes) {
  const dialog = openDialog({
    title: words.sure,
    body: h("p", {}, question),
    actions: [
      h("button", { class: "button", onclick: () => dialog.close() }, words.cancel),
      h(
        "button",
        { class: "button primary", autofocus: true, onclick: () => dialog.close("yes") },
        yes,
      ),
    ],
  });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
