import { h } from "./dom.js";
import { closeOnBack } from "./history.js";
import { gettext } from "./i18n.js";
import { iconButton } from "./icons.js";
import { isEscape } from "./keys.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Show a dialog, which leaves the page again when it closes, as it does on Back. A drawer that is not
 * modal leaves the rest of the page in use.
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
      onkeydown: (event) => !modal && isEscape(event) && close(),
    },
    h("header", { role: "none" }, h("h2", {}, title), iconButton("close", gettext("Close"), close)),
    h("div", { class: "dialog-body" }, body),
    actions && h("footer", { role: "none" }, actions),
  );
  dialog.addEventListener("close", closeOnBack(close));
  document.body.append(dialog);
  if (modal) dialog.showModal();
  else dialog.show();
  return dialog;
}

/**
 * @param {string} question
 * @param {string} yes what the confirming button says
 * @param {{destructive?: boolean, until?: AbortSignal}} [options] if destructive, a second press of Enter cancels
 * @returns {Promise<boolean>}
 */
export function confirm(question, yes, { destructive = false, until } = {}) {
  /** @type {(label: string, look: string, autofocus: boolean, answer?: string) => Child} */
  const choice = (label, look, autofocus, answer) =>
    h("button", { class: `button ${look}`, autofocus, onclick: () => dialog.close(answer) }, label);
  const dialog = openDialog({
    title: gettext("Are you sure?"),
    body: h("p", {}, question),
    actions: [
      choice(gettext("Cancel"), "", destructive),
      choice(yes, destructive ? "destructive" : "primary", !destructive, "yes"),
    ],
  });
  until?.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
