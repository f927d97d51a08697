import { updateHistoryState } from "../../lib/history.js";
import { BUILD } from "../../lib/urls.js";

/**
 * Reload when the server has another build than this page, once no command is waiting. Each build
 * gets one try, since old and new workers can answer in turn during an upgrade.
 * @param {import("./connection.js").Connection} connection
 */
export function reloadOnUpgrade(connection) {
  connection.watchLink(() => {
    const { serverBuild, link, idle } = connection;
    /** @type {string[]} */
    const tried = history.state?.builds ?? [];
    if (link !== "online" || !idle || serverBuild === BUILD || tried.includes(serverBuild)) return;
    updateHistoryState({ builds: [...tried, serverBuild] });
    location.reload();
  });
}
