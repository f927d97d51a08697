/** A room on a television. It never reads the browser's token, so it is never sent a secret. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { cupTable } from "../room/evening/cup.js";
import { showLinkState } from "../room/link-state.js";
import { Connection } from "../room/net/connection.js";
import { earlySocket } from "../room/net/early-socket.js";
import { byId, page } from "../room/page-data.js";
import { gameOf, groupedCode, redrawn } from "../room/parts.js";
import { runStage } from "../room/stage.js";
import { words as roomWords } from "../room/words.js";
import { runLobby } from "./lobby.js";
import { words } from "./words.js";

document.querySelector(".overdue")?.remove();
const connection = new Connection(page.code, undefined, earlySocket);
showLinkState(connection);
runLobby(byId("lobby"), connection);

const cup = h("div");
const drawCup = redrawn(cup, cupTable);
runStage(byId("table"), connection, "tv", (table) => table?.cupSlot.append(cup));

const drawTitle = redrawn(byId("game-title"), (/** @type {string} */ title) => title);
const drawAudience = redrawn(byId("audience"), (/** @type {number} */ watching) => [
  watching > 0 && h("span", {}, icon("eye"), " ", roomWords.watching(watching)),
  h("b", {}, words.room(groupedCode(page.code))),
]);
connection.subscribe(() => {
  const { title } = gameOf(connection.state);
  document.title = words.title(title);
  drawTitle(title);
  drawAudience(connection.presence?.watching ?? 0);
  drawCup(connection.state.room.cup);
});

/** Nobody touches a television, so it would go to sleep. The lock ends when the page is hidden. */
const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
