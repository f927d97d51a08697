/** Says how the connection is, on the players' page and the television alike. */

import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { siteUrl } from "../lib/urls.js";
import { reloadOnUpgrade } from "./net/upgrade.js";
import { byId, page } from "./page-data.js";
import { redrawn } from "./parts.js";
import { words } from "./words.js";

/** @param {import("./net/connection.js").Connection} connection */
export function showLinkState(connection) {
  const warn = redrawn(byId("link-warning"), (/** @type {typeof connection.link} */ link) =>
    link === "online" ? [] : [icon("warning"), words.link[link]],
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
  const home = h("a", { class: "button primary large", href: siteUrl("") }, words.home);
  const message = h("main", { class: "message" }, heading, h("p", {}, advice), home);
  document.title = words.title(title);
  document.body.className = "";
  fill(document.body, message);
  heading.focus();
}
