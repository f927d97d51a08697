/** Putting a list in order, with two buttons beside each item. */

import { announce } from "./announce.js";
import { gettext } from "./i18n.js";
import { iconButton } from "./icons.js";

/**
 * The buttons that move an item up and down.
 * @template {string | number} Item
 * @param {Item[]} items
 * @param {Item} item
 * @param {string} name the item's, for screen readers
 * @param {(items: Item[]) => unknown} change answers, or promises, whether it was made
 */
export function moveButtons(items, item, name, change) {
  const from = items.indexOf(item);
  return [-1, 1].map((step) => {
    const to = from + step;
    const possible = to in items;
    const label =
      step < 0 ? gettext("Move {name} up", { name }) : gettext("Move {name} down", { name });
    const control = iconButton(step < 0 ? "up" : "down", label, async () => {
      if (!possible || !(await change(items.with(from, items[to]).with(to, item)))) return;
      const args = { name, place: to + 1, count: items.length };
      announce(gettext("{name} is now {place} of {count}.", args));
    });
    // Not `disabled`, which would drop the focus on reaching the end of the list.
    control.setAttribute("aria-disabled", String(!possible));
    control.dataset.key = `move ${item} ${step}`;
    return control;
  });
}
