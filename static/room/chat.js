/** The chat. Its form is made once, so what is half typed survives every update. */

import { announce } from "../lib/announce.js";
import { fill, h } from "../lib/dom.js";
import { CHAT_HELP, errorMessage } from "../lib/errors.js";
import { gettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { nameTag } from "../lib/names.js";
import { loadPreference, savePreference } from "../lib/preferences.js";
import { noticeText } from "./notices.js";
import { page } from "./page-data.js";

/** @import {ChatLine} from "./net/protocol.js" */

const KEPT_LINES = 200;

/**
 * @param {import("./net/connection.js").Connection} connection
 * @param {(count: number) => void} onMessages called with how many came from other people
 */
export function createChat(connection, onMessages) {
  const lines = h("div", { class: "chat-lines" });
  const scroller = h(
    "div",
    {
      class: "chat-history",
      role: "log",
      "aria-live": "off",
      "aria-label": gettext("Chat"),
      tabindex: 0,
    },
    lines,
  );
  const input = h("input", {
    class: "input",
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: gettext("Say something, or /help"),
    "aria-label": gettext("Message"),
  });
  keepOverReload(input);
  /** @type {number | null} */
  let newest = null;

  /** @param {HTMLElement} line */
  function add(line, spoken = true) {
    lines.append(line);
    if (lines.childElementCount > KEPT_LINES) lines.firstElementChild?.remove();
    if (spoken) announce(line.textContent ?? "");
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    try {
      const ack = await connection.send("chat", { text });
      if (ack.text) add(h("p", { class: "chat-answer" }, CHAT_HELP));
    } catch (refusal) {
      add(h("p", { class: "chat-answer error" }, errorMessage(/** @type {any} */ (refusal))));
      input.value ||= text;
    }
    scroller.scrollTop = 0;
  }

  connection.subscribe(({ chat, fullState }) => {
    const { you } = connection.state;
    const seen = newest ?? Number.POSITIVE_INFINITY;
    if (fullState) fill(lines);
    for (const line of chat) {
      const element = drawLine(line, you);
      if (element) add(element, line.n > seen);
    }
    onMessages(
      chat.filter(({ n, notice, member }) => n > seen && !notice && member !== you).length,
    );
    newest = chat.at(-1)?.n ?? newest ?? -1;
  });

  const send = h("button", { class: "button square", "aria-label": gettext("Send") }, icon("send"));
  return [scroller, h("form", { class: "chat-form", onsubmit }, input, send)];
}

/**
 * @param {ChatLine} line
 * @param {string | null} you
 */
function drawLine(line, you) {
  if (line.notice) {
    const text = noticeText(line);
    return text ? h("p", { class: "chat-notice" }, text) : null;
  }
  const kind = `chat-line ${line.member === you ? "own" : ""} ${line.name ? "" : "nameless"}`;
  const name = line.name ? nameTag(line.name) : h("bdi", { class: "name" }, gettext("Spectator"));
  return h("p", { class: kind }, name, " ", h("bdi", {}, line.text));
}

/**
 * The page reloads itself after an upgrade.
 * @param {HTMLInputElement} input
 */
function keepOverReload(input) {
  const key = `draft:${page.code}`;
  input.value = loadPreference(key, "");
  savePreference(key, null);
  // Not `beforeunload`, which an iPhone never sends.
  addEventListener("pagehide", () => savePreference(key, input.value || null));
}
