/** The page of a room. The lobby, the menu and the results are fetched when first needed. */

import { confirm } from "../lib/dialog.js";
import { loadPreference, savePreference } from "../lib/preferences.js";
import { toast } from "../lib/toast.js";
import { callForAttention } from "./attention.js";
import { runBanner } from "./banner.js";
import { runBar } from "./bar.js";
import { showLinkState } from "./link-state.js";
import { Connection } from "./net/connection.js";
import { cameBySeatLink, takeTokenFromAddress, tokenStore } from "./net/identity.js";
import { aftermath, showLoadFailure } from "./on-demand.js";
import { byId, ownName, page } from "./parts.js";
import { createSide } from "./side.js";
import { runStage } from "./stage.js";
import { words } from "./words.js";

const tokens = tokenStore(page.code);
const SEATED_AS = `seated:${page.code}`;

/** A private link brings its seat along, but never silently at the cost of another. */
async function acceptSeatLink() {
  if (!cameBySeatLink()) return;
  const token = takeTokenFromAddress();
  if (!token) return toast(words.brokenLink, "bad");
  if (token === tokens.load()) return;
  const name = loadPreference(SEATED_AS, "");
  if (!name || (await confirm(words.swapSeat(name), words.useLink, { grave: true })))
    tokens.save(token);
}

document.querySelector(".overdue")?.remove();
await acceptSeatLink();
addEventListener("hashchange", () => cameBySeatLink() && location.reload());

const connection = new Connection(page.code, tokens);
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
  offerWhatComesNext();
});
connection.subscribe(offerWhatComesNext);
connection.watchLink(() => connection.ended && savePreference(SEATED_AS, null));

/** If the line is down just now, the state that comes with its return tries again. */
async function offerWhatComesNext() {
  if (connection.state.room.status !== "finished") return;
  const results = await aftermath();
  if (table) results?.showResults(table, connection);
}

let lobbyFetched = false;
connection.subscribe(() => {
  const { state } = connection;
  savePreference(SEATED_AS, state.seat === null ? null : ownName(state));
  if (state.seat !== null) savePreference("last-seat", { code: page.code, at: Date.now() });
  document.body.dataset.status = state.room.status;
  byId("lobby").hidden = state.room.status !== "lobby";
  if (state.room.status !== "lobby" || lobbyFetched) return;
  lobbyFetched = true;
  import("./lobby/lobby.js")
    .then(({ runLobby }) => runLobby(byId("lobby"), connection))
    .catch((error) => showLoadFailure(byId("lobby"), connection, error));
});
