/** A board's dialogs, which keep up with the game while they are open. */

import { openDialog } from "../lib/dialog.js";
import { focusOn } from "../lib/dom.js";
import { redraw } from "../lib/redraw.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Scene} from "./contract.js" */

/**
 * @template [View=any]
 * @typedef {object} LiveDialog
 * @property {string} title
 * @property {string} [className]
 * @property {(scene: Scene<View>) => unknown} facts all that `draw` depends on
 * @property {(scene: Scene<View>) => Child | Child[]} draw
 *   the body. A control keeps the focus from one drawing to the next if it has a `data-key`.
 */

/** @param {HTMLDialogElement} dialog */
const bodyOf = (dialog) => /** @type {HTMLElement} */ (dialog.querySelector(".dialog-body"));

/**
 * One dialog is open at a time. The board passes on every scene to `render`, and calls `close` when
 * it is destroyed.
 * @template [View=any]
 */
export function createLiveDialogs() {
  /** @type {Scene<View>} */
  let latest;
  /** @type {{content: LiveDialog<View>, dialog: HTMLDialogElement} | null} */
  let shown = null;

  /** The body is what scrolls, so refilling it keeps the reader's place. */
  function draw() {
    if (!shown?.dialog.open) return;
    const { content, dialog } = shown;
    redraw(bodyOf(dialog), content.facts(latest), () => content.draw(latest));
  }

  const close = () => shown?.dialog.close();

  return {
    close,

    /** @param {LiveDialog<View>} content */
    open(content) {
      close();
      const key = document.activeElement?.getAttribute("data-key");
      const controls = document.activeElement?.closest(".table-controls");
      const dialog = openDialog({ title: content.title, className: content.className, body: null });
      // The button that opened it may have been redrawn since.
      dialog.addEventListener("close", () => {
        if (controls && document.activeElement === document.body) focusOn(controls, key);
      });
      // A dialog may hold no control, and the keyboard has to scroll it all the same.
      bodyOf(dialog).tabIndex = 0;
      shown = { content, dialog };
      draw();
      return dialog;
    },

    /** @param {Scene<View>} scene */
    render(scene) {
      latest = scene;
      draw();
    },
  };
}
