/** The slim bar above the table. */

import { screenReaderText } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { redrawn, setText } from "../lib/redraw.js";
import { openRules } from "../rules/beside.js";
import { createMuteButton } from "../sound/mute-button.js";
import { LINK_TEXTS } from "./link-state.js";
import { openInvite, openMenu } from "./menu/menu.js";
import { byId, page } from "./page-data.js";
import { gameOf, groupedCode } from "./selectors.js";

/**
 * @param {import("./net/connection.js").Connection} connection
 * @param {HTMLElement} sideToggle
 */
export function runBar(connection, sideToggle) {
  const light = h("span", { class: "link-light", role: "img" });
  const watching = h("span", { class: "watching" });
  const invite = h(
    "button",
    { class: "button quiet bar-code", onclick: openInvite },
    icon("link"),
    screenReaderText(gettext("Invite")),
    h("span", { translate: "no" }, groupedCode(page.code)),
  );
  byId("tools").append(
    light,
    watching,
    invite,
    createMuteButton(),
    iconButton("book", gettext("Rules"), () => openRules(connection.state.room.game)),
    sideToggle,
    iconButton("menu", gettext("Menu"), () => openMenu(connection)),
  );

  const drawWatching = redrawn(watching, (/** @type {number} */ count) => [
    icon("eye"),
    h("span", { class: "watching-count", "aria-hidden": true }, count),
    h("span", { class: "watching-words" }, ngettext("{count} watching", "{count} watching", count)),
  ]);
  const drawLight = () => {
    light.title = LINK_TEXTS[connection.link];
    light.setAttribute("aria-label", light.title);
  };
  drawLight();
  connection.watchLink(drawLight);
  connection.subscribe(() => {
    byId("tools").hidden = false;
    setText(byId("game-title"), gameOf(connection.state).title);
    const { room, seat } = connection.state;
    // Somebody who is about to sit down would wonder who is watching them.
    const arriving = room.status === "lobby" && seat === null;
    const count = (connection.presence?.watching ?? 0) - Number(arriving);
    watching.hidden = count <= 0;
    drawWatching(count);
  });
}
