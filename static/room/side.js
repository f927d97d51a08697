/**
 * The log and the chat: beside the table where there is room, else a drawer over it. It is one
 * element either way, so turning the phone or starting a game costs no focus.
 */

import { fill, h } from "../lib/dom.js";
import { createBackCloser } from "../lib/history.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { isEscape } from "../lib/keys.js";
import { createChat } from "./chat.js";
import { byId } from "./page-data.js";

const asDrawer = matchMedia("(width < 1000px)");
const roomInLobby = matchMedia("(width >= 1200px)");
const roomInPlay = matchMedia("(width >= 1600px)");

/** @param {import("./net/connection.js").Connection} connection */
export function createSide(connection) {
  const side = byId("side");
  const main = byId("main");
  const badge = h("span", { class: "unread", "aria-hidden": true });
  const toggle = iconButton("chat", gettext("Log and chat"), () => choose(Boolean(side.hidden)));
  toggle.append(badge);
  const logPlace = h("div", { class: "side-log-place" });
  const log = h("div", { class: "side-log" }, heading(gettext("Log")), logPlace);
  /** The player's own choice, which outlasts the change from lobby to game. @type {boolean | null} */
  let chosen = null;
  let unread = 0;
  const letBackClose = createBackCloser(() => choose(false));

  function arrange() {
    const inLobby = !connection.state?.view;
    const fits = (inLobby ? roomInLobby : roomInPlay).matches;
    if (!fits && side.contains(document.activeElement)) chosen ??= true;
    const open = chosen ?? fits;
    if (open) unread = 0;
    side.hidden = !open;
    log.hidden = inLobby;
    main.inert = open && asDrawer.matches;
    letBackClose(main.inert);
    side.setAttribute("role", asDrawer.matches ? "dialog" : "complementary");
    badge.hidden = !unread;
    badge.textContent = unread > 9 ? "9+" : String(unread);
    toggle.setAttribute("aria-expanded", String(open));
    toggle.setAttribute("aria-label", toggleLabel(unread));
  }

  /** @param {boolean} open */
  function choose(open) {
    chosen = open || null;
    if (!open) toggle.focus();
    // Closing is remembered only where it would otherwise open again at once.
    if (!open && (connection.state.view ? roomInPlay : roomInLobby).matches) chosen = false;
    arrange();
    if (open) (asDrawer.matches ? side : side.querySelector("input"))?.focus();
  }

  const chat = createChat(connection, (count) => {
    unread += count;
    arrange();
  });
  fill(
    side,
    iconButton("close", gettext("Close log and chat"), () => choose(false)),
    log,
    h("div", { class: "side-chat" }, heading(gettext("Chat")), chat),
  );
  side.addEventListener("keydown", (event) => isEscape(event) && choose(false));
  // A click on the inert table lands on the body.
  document.body.addEventListener("click", ({ target }) => {
    if (main.inert && target === document.body) choose(false);
  });
  for (const query of [asDrawer, roomInLobby, roomInPlay])
    query.addEventListener("change", arrange);

  return { toggle, showLog: (/** @type {Element | undefined} */ lines) => fill(logPlace, lines) };
}

/** @param {string} text */
const heading = (text) => h("h2", { class: "eyebrow" }, text);

/** @param {number} unread */
const toggleLabel = (unread) =>
  unread
    ? ngettext("Log and chat, {count} unread", "Log and chat, {count} unread", unread)
    : gettext("Log and chat");
