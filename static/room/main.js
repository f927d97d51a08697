/** The page of a room. */

import { confirm } from "../lib/dialog.js";
import { ignoreDoublePresses } from "../lib/double-press.js";
import { gettext } from "../lib/i18n.js";
import { loadPart } from "../lib/late-parts.js";
import { isolate } from "../lib/names.js";
import { toast } from "../lib/toast.js";
import { callForAttention } from "./attention.js";
import { runBanner } from "./banner.js";
import { runBar } from "./bar.js";
import { runGameTable } from "./game-table.js";
import { showLinkState } from "./link-state.js";
import { runLobby } from "./lobby/lobby.js";
import { Connection } from "./net/connection.js";
import { earlySocket } from "./net/early-socket.js";
import {
  cameBySeatLink,
  isMember,
  loadLocalTokens,
  moreTokensKey,
  seatedName,
  takeTokenFromAddress,
  tokenStore,
} from "./net/identity.js";
import { runNotifications } from "./notifications/index.js";
import { byId, page } from "./page-data.js";
import { rememberVisit } from "./remember.js";
import { runRequestBar } from "./request-bar.js";
import { showResults } from "./results/actions.js";
import { createSide } from "./side.js";
import { runStorageWarning } from "./storage-warning.js";
import { createWakeLock } from "./wake-lock.js";

const tokens = tokenStore(page.code);

/** A private link brings its seat along, but never silently at the cost of another. */
async function acceptSeatLink() {
  if (!cameBySeatLink()) return;
  const token = takeTokenFromAddress();
  if (!token)
    return toast(
      gettext("That private link is incomplete. Copy the whole of it, and open it again."),
      "bad",
    );
  if (loadLocalTokens(page.code).includes(token)) return;
  const name = seatedName(page.code);
  const question = name
    ? gettext(
        "This browser plays here as {name}. If you use the seat in this link, it gives up that one.",
        { name: isolate(name) },
      )
    : gettext(
        "This browser is the host or a watcher here. If you use the seat in this link, it gives that up.",
      );
  const wouldLose = tokens.load() && (name || isMember(page.code));
  if (
    !wouldLose ||
    (await confirm(question, gettext("Use the link’s seat"), { destructive: true }))
  )
    tokens.save(token);
}

const sharing =
  loadLocalTokens(page.code).length > 1 && (await loadPart(import("./device/shared-device.js")));
if (sharing) await sharing.stylesLoaded;
document.querySelector(".overdue")?.remove();
ignoreDoublePresses();
await acceptSeatLink();
addEventListener("hashchange", () => cameBySeatLink() && location.reload());
// Another tab has added a player to this device, or removed one.
addEventListener(
  "storage",
  ({ key }) => key?.endsWith(moreTokensKey(page.code)) && location.reload(),
);

const connection = new Connection(page.code, tokens, earlySocket);
if (sharing) new sharing.SharedDevice(connection);
const side = createSide(connection);
showLinkState(connection);
runBar(connection, side.toggle);
runBanner(connection);
runRequestBar(byId("requests"), connection);
runStorageWarning(byId("storage-warning"), connection);
callForAttention(connection);
rememberVisit(connection);
runNotifications(connection);

/** @type {import("./game-table.js").Table | null} */
let table = null;
runGameTable(byId("table"), connection, "play", (made) => {
  table = made;
  side.showLog(table?.log);
  addToTable();
});
connection.subscribe(addToTable);

function addToTable() {
  if (connection.state.room.slow)
    loadPart(import("./slow/slow-room.js")).then(({ addSlowParts }) =>
      addSlowParts(connection, table),
    );
  if (!table) return;
  if (connection.state.room.status === "finished") showResults(table, connection);
  else if (connection.state.seat === null)
    loadPart(import("./watchers/bar.js")).then(
      ({ addWatcherBar }) => table && addWatcherBar(table, connection),
    );
}

const stayAwake = createWakeLock();
connection.subscribe(() => {
  const { state } = connection;
  stayAwake(state.room.status === "playing" && !state.room.slow);
  document.body.dataset.status = state.room.status;
});
runLobby(byId("lobby"), connection);
