/** A dialog in which a watcher picks one player or piece, with one press. */

import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";

/** @typedef {{piece: Element, label: string, value?: string, chosen: boolean, choose?: () => unknown}} Choice */

/** @type {HTMLDialogElement | undefined} */
let dialog;

export const closeChoices = () => dialog?.close();

/** @param {Pick<Choice, "piece" | "label" | "value">} choice */
export const choiceFace = ({ piece, label, value }) => [
  h("span", { class: "piece", "aria-hidden": true }, piece),
  h("span", { class: "name" }, label),
  value && h("span", { class: "numeral" }, value),
];

/** @type {(title: string, notes: string[], choices: Choice[]) => void} */
export function openChoices(title, notes, choices) {
  const buttons = choices.map((choice) => {
    const { chosen, choose } = choice;
    const onclick = () => {
      closeChoices();
      choose?.();
    };
    const attributes = { class: "button", "aria-pressed": chosen, disabled: !choose && !chosen };
    return h("button", { ...attributes, onclick }, choiceFace(choice));
  });
  dialog = openDialog({
    title,
    className: "watcher-dialog",
    body: [
      ...notes.map((note) => h("p", { class: "muted" }, note)),
      h("div", { class: "watcher-choices" }, buttons),
    ],
  });
}
