import { announce } from "./announce.js";
import { h } from "./dom.js";

const SHOWN_MS = 5000;
const MOST = 3;
const toasts = h("div", { class: "toasts", popover: "manual", "aria-hidden": true });

/**
 * A passing message, shown above everything and read out.
 * @param {string} text
 * @param {"info" | "bad"} [kind]
 */
export function toast(text, kind = "info") {
  const others = [...toasts.children].filter((shown) => shown.textContent !== text);
  const message = h("p", { class: `toast ${kind}` }, text);
  toasts.replaceChildren(...others.slice(1 - MOST), message);
  // Inserting it again lifts it above any dialog that was opened since.
  document.body.append(toasts);
  toasts.showPopover?.();
  announce(text);
  setTimeout(() => message.remove(), SHOWN_MS);
}

export const clearToasts = () => toasts.replaceChildren();
