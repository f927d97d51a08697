/** A room on a television. It never reads the browser's token, so it is never sent a secret. */

import { h } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { isolate } from "../lib/names.js";
import { redrawn, setText } from "../lib/redraw.js";
import { runGameTable } from "../room/game-table.js";
import { showLinkState } from "../room/link-state.js";
import { Connection } from "../room/net/connection.js";
import { earlySocket } from "../room/net/early-socket.js";
import { byId, page } from "../room/page-data.js";
import { standingsOf, standingsTable } from "../room/results/standings.js";
import { gameOf, groupedCode } from "../room/selectors.js";
import { createWakeLock } from "../room/wake-lock.js";
import { createMuteButton } from "../sound/mute-button.js";
import { runLobby, STANDINGS_ROWS } from "./lobby.js";
import { createNotes } from "./notes.js";

document.querySelector(".overdue")?.remove();
const connection = new Connection(page.code, undefined, earlySocket);
showLinkState(connection);
runLobby(byId("lobby"), connection);

const cup = h("div");
const drawCup = redrawn(cup, standingsTable);
runGameTable(byId("table"), connection, "tv", (table) => table?.cupSlot.append(cup));

const drawAudience = redrawn(byId("audience"), (/** @type {number} */ watching) => [
  watching > 0 &&
    h("span", {}, icon("eye"), " ", ngettext("{count} watching", "{count} watching", watching)),
  h("b", {}, gettext("Room {code}", { code: isolate(groupedCode(page.code)) })),
]);
connection.subscribe(() => {
  const { title } = gameOf(connection.state);
  document.title = `${gettext("{game} on the big screen", { game: title })} · Race Night`;
  setText(byId("game-title"), title);
  drawAudience(connection.presence?.watching ?? 0);
  drawCup(standingsOf(connection.state), STANDINGS_ROWS);
});

byId("audience").after(createMuteButton());
const notes = createNotes(byId("tv-notes"));
// Nobody touches a television, so it would go to sleep.
createWakeLock(notes.warnOfSleep)(true);
