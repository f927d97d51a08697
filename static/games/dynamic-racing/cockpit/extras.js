/** The buttons that add to a move. Those for which the row has no room are in a dialog. */

import { controlButton, moveFocusByArrows } from "../../../lib/controls.js";
import { openDialog } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { gettext } from "../../../lib/i18n.js";
import { redraw } from "../../../lib/redraw.js";
import { sign } from "../art.js";
import { SYMBOLS } from "../garage/symbols.js";

/** @import {Extra} from "../types.js" */

const ROOM = 4;

/** @type {(extra: Extra, press: (() => void) | false, attributes?: Record<string, any>) => HTMLElement} */
const extraButton = (
  { name, key, on, title, effect, risky },
  press,
  attributes = { "aria-pressed": on },
) =>
  controlButton(
    key,
    [
      sign(name),
      h("b", {}, title),
      " ",
      h(
        "small",
        {},
        effect.map((line) => h("span", {}, line, " ")),
      ),
    ],
    press,
    { "data-extra": name, "data-risky": risky, ...attributes },
  );

/**
 * What the row shows, and what is in the dialog. Speeds are never there, since their buttons are narrow.
 * @type {(extras: Extra[]) => [shown: Extra[], more: Extra[]]}
 */
function divide(extras) {
  const major = extras.filter(({ minor }) => !minor);
  const fit =
    major.length === extras.length && (extras.length <= ROOM || extras[0].name === "speeds");
  const shown = fit ? extras : major.slice(0, ROOM - 1);
  return [shown, extras.filter((extra) => !shown.includes(extra))];
}

/** The button that stands for the rest, and names the first of them. @type {(more: Extra[]) => Extra} */
function summaryOf(more) {
  const shortTitle = (/** @type {Extra} */ { name, title }) =>
    name === "salvage" || name === "refresh" ? SYMBOLS[name].title : title;
  const titles = [...new Set(more.map(shortTitle))];
  const salvages = more[0].name === "salvage";
  return {
    name: salvages ? "salvage" : "more",
    key: "more",
    on: more.some(({ on }) => on),
    title: salvages ? titles[0] : gettext("More"),
    effect: salvages ? [gettext("pick a card")] : titles.slice(0, 2),
    risky: false,
  };
}

/** @param {(key: string) => void} toggle */
export function createExtras(toggle) {
  const title = gettext("Add to your move");
  const element = h("div", {
    class: "dr-extras",
    role: "group",
    "aria-label": title,
    onkeydown: moveFocusByArrows,
  });
  /** @type {HTMLDialogElement | undefined} */
  let dialog;

  /** @param {Extra[]} more */
  function openMore(more) {
    const choose =
      (/** @type {Extra} */ { key }) =>
      () => {
        dialog?.close();
        toggle(key);
      };
    const buttons = more.map((extra) => extraButton(extra, choose(extra)));
    dialog = openDialog({
      title,
      body: h("div", { class: "dr-extras dr-more", onkeydown: moveFocusByArrows }, buttons),
    });
  }

  /** @type {(extras: Extra[], open: boolean) => void} */
  function show(extras, open) {
    element.hidden = !extras.length;
    redraw(element, [extras, open], () => {
      dialog?.close();
      const [shown, more] = divide(extras);
      const summary = more.length > 0 && summaryOf(more);
      return [
        ...shown.map((extra) => extraButton(extra, open && (() => toggle(extra.key)))),
        summary &&
          extraButton(summary, open && (() => openMore(more)), {
            "aria-haspopup": "dialog",
            "aria-pressed": summary.on,
          }),
      ];
    });
  }

  return { element, show, close: () => dialog?.close() };
}
