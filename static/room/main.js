/** The page of a room. */

import { confirm } from "../lib/dialog.js";
import { savePreference } from "../lib/preferences.js";
import { toast } from "../lib/toast.js";
import { callForAttention } from "./attention.js";
import { runBanner } from "./banner.js";
import { runBar } from "./bar.js";
import { showResults } from "./evening/results.js";
import { showLinkState } from "./link-state.js";
import { runLobby } from "./lobby/lobby.js";
import { Connection } from "./net/connection.js";
import { earlySocket } from "./net/early-socket.js";
import {
  cameBySeatLink,
  rememberSeatedName,
  seatedName,
  takeTokenFromAddress,
  tokenStore,
} from "./net/identity.js";
import { byId, page } from "./page-data.js";
import { ownName } from "./parts.js";
import { createSide } from "./side.js";
import { runStage } from "./stage.js";
import { words } from "./words.js";

const tokens = tokenStore(page.code);

/** A private link brings its seat along, but never silently at the cost of another. */
async function acceptSeatLink() {
  if (!cameBySeatLink()) return;
  const token = takeTokenFromAddress();
  if (!token) return toast(words.brokenLink, "bad");
  if (token === tokens.load()) return;
  const name = seatedName(page.code);
  if (!name || (await confirm(words.swapSeat(name), words.useLink, { grave: true })))
    tokens.save(token);
}

document.querySelector(".overdue")?.remove();
await acceptSeatLink();
addEventListener("hashchange", () => cameBySeatLink() && location.reload());

const connection = new Connection(page.code, tokens, earlySocket);
const side = createSide(connection);
showLinkState(connection);
runBar(connection, side.toggle);
runBanner(connection);
callForAttention(connection);

/** @type {import("./stage.js").Table | null} */
let table = null;
runStage(byId("table"), connection, "play", (made) => {
  table = made;
  side.showLog(table?.log);
  updateResults();
});
connection.subscribe(updateResults);
connection.watchLink(() => connection.ended && rememberSeatedName(page.code, null));

function updateResults() {
  if (table && connection.state.room.status === "finished") showResults(table, connection);
}

connection.subscribe(() => {
  const { state } = connection;
  rememberSeatedName(page.code, state.seat === null ? null : ownName(state));
  if (state.seat !== null) savePreference("last-seat", { code: page.code, at: Date.now() });
  document.body.dataset.status = state.room.status;
});
runLobby(byId("lobby"), connection);
