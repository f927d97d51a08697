/** The chat. Its form is made once, so what is half typed survives every update. */

import { announce } from "../lib/announce.js";
import { fill, h } from "../lib/dom.js";
import { CHAT_HELP, errorMessage } from "../lib/errors.js";
import { gettext } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { nameTag } from "../lib/names.js";
import { loadPreference, savePreference } from "../lib/preferences.js";
import { toast } from "../lib/toast.js";
import { leaveSeat } from "./menu/dialogs.js";
import { moderateSender } from "./menu/person.js";
import { isHandOver, noticeText } from "./notices.js";
import { page } from "./page-data.js";
import { isHost } from "./selectors.js";

/** @import {Connection} from "./net/connection.js" */
/** @import {ChatLine} from "./net/protocol.js" */

const KEPT_LINES = 200;

/**
 * @param {Connection} connection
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
    const { room, seat } = connection.state;
    const leavesGame = /^\/leave(\s|$)/i.test(text) && room.status === "playing" && seat !== null;
    if (leavesGame) return leaveSeat(connection);
    try {
      const ack = await say(connection, text);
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
      const element = drawLine(line, connection);
      if (line.n > seen && isHandOver(line)) toast(noticeText(line) ?? "");
      if (element) add(element, line.n > seen && !isHandOver(line));
    }
    lines.classList.toggle("moderated", isHost(connection.state));
    onMessages(
      chat.filter(({ n, notice, member }) => n > seen && !notice && member !== you).length,
    );
    newest = chat.at(-1)?.n ?? newest ?? -1;
  });

  const send = h("button", { class: "button square", "aria-label": gettext("Send") }, icon("send"));
  return [scroller, h("form", { class: "chat-form", onsubmit }, input, send)];
}

/**
 * Plain talk is never out of date, so it is sent again if a game began while it was on its way.
 * @type {(connection: Connection, text: string) => Promise<any>}
 */
const say = (connection, text) =>
  connection
    .send("chat", { text })
    .catch((refusal) =>
      refusal.code === "stale_game" && !text.startsWith("/")
        ? say(connection, text)
        : Promise.reject(refusal),
    );

/**
 * @param {ChatLine} line
 * @param {Connection} connection
 */
function drawLine(line, connection) {
  const { you, room } = connection.state;
  if (line.notice) {
    const text = noticeText(line);
    return text ? h("p", { class: "chat-notice" }, text) : null;
  }
  const kind = `chat-line ${line.member === you ? "own" : ""} ${line.name ? "" : "nameless"}`;
  const { member = "" } = line;
  const moderate =
    member !== you &&
    member !== room.owner &&
    iconButton("settings", gettext("Mute or remove the sender"), () =>
      moderateSender(connection, member, line.name),
    );
  return h("p", { class: kind }, chatMessage(line), moderate);
}

/** @param {ChatLine} line */
export function chatMessage({ name, text }) {
  const sender = name ? nameTag(name) : h("bdi", { class: "name" }, gettext("Spectator"));
  return h("span", {}, sender, " ", h("bdi", {}, text));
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
