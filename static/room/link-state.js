/** Says how the connection is, on the players' page and the television alike. */

import { fill, h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { redrawn } from "../lib/redraw.js";
import { siteUrl } from "../lib/urls.js";
import { reloadOnUpgrade } from "./net/upgrade.js";
import { byId, page } from "./page-data.js";

export const LINK_TEXTS = {
  connecting: gettext("Connecting…"),
  online: gettext("Connected"),
  reconnecting: gettext("Connection lost. Reconnecting…"),
  turned_away: gettext("The server is busy. Trying again shortly…"),
  cannot_save: gettext("The server cannot save just now. Retrying…"),
};

/** @param {import("./net/connection.js").Connection} connection */
export function showLinkState(connection) {
  const warn = redrawn(byId("link-warning"), (/** @type {typeof connection.link} */ link) =>
    link === "online" ? [] : [icon("warning"), LINK_TEXTS[link]],
  );
  reloadOnUpgrade(connection);
  connection.watchLink(() => {
    const { link, ended } = connection;
    document.body.dataset.link = link;
    if (ended) showEnding(ended);
    else warn(link);
  });
}

/**
 * Replace the whole page with the reason why the server will not have it back.
 * @param {string} code
 */
function showEnding(code) {
  const [title, advice] = page.endings[code] ?? page.endings.room_damaged;
  const heading = h("h1", { tabindex: -1 }, title);
  const home = h(
    "a",
    { class: "button primary large", href: siteUrl("") },
    gettext("Go to the home page"),
  );
  const message = h("main", { class: "message" }, heading, h("p", {}, advice), home);
  document.title = `${title} · Race Night`;
  document.body.className = "";
  fill(document.body, message);
  heading.focus();
}
