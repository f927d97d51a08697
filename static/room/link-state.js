/** Says how the connection is, on the players' page and the television alike. */

import { fill } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { reloadOnUpgrade } from "./net/upgrade.js";
import { byId, redrawn } from "./parts.js";
import { words } from "./words.js";

/** @param {import("./net/connection.js").Connection} connection */
export function showLinkState(connection) {
  const warn = redrawn(byId("link-warning"), (/** @type {typeof connection.link} */ link) =>
    link === "online" ? [] : [icon("warning"), words.link[link]],
  );
  reloadOnUpgrade(connection);
  connection.watchLink(async () => {
    const { link, ended } = connection;
    document.body.dataset.link = link;
    if (!ended) return warn(link);
    fill(byId("link-warning"));
    (await import("./ending/ending.js")).showEnding(ended);
  });
}
