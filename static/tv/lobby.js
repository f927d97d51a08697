/** The television before a game: how to join, who has, and what is next. */

import { fill, h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { loadPart } from "../lib/late-parts.js";
import { isolate } from "../lib/names.js";
import { redrawn, setText } from "../lib/redraw.js";
import { qrUrl, roomLinks } from "../room/lobby/address.js";
import { reachNote } from "../room/lobby/invite.js";
import { freeSeats, peopleOf, personRow } from "../room/lobby/people.js";
import { picture } from "../room/lobby/pictures.js";
import { seatProposer } from "../room/lobby/seat-proposal.js";
import { page } from "../room/page-data.js";
import { raceLabel } from "../room/results/series.js";
import { standingsOf, standingsTable } from "../room/results/standings.js";
import { gameOf, groupedCode } from "../room/selectors.js";

/** @import {Person} from "../room/lobby/people.js" */
/** @import {Game, Room} from "../room/net/protocol.js" */

export const STANDINGS_ROWS = 8;

/**
 * @param {HTMLElement} root
 * @param {import("../room/net/connection.js").Connection} connection
 */
export async function runLobby(root, connection) {
  const reach = await roomLinks();
  const [joining, next] = [h("section", { class: "tv-join" }), h("section", { class: "tv-next" })];
  const turns = h("p", { class: "tv-turns" });
  const drawJoining = redrawn(joining, (/** @type {boolean} */ locked) => [
    ...howToJoin(reach, locked),
    turns,
  ]);
  const propose = seatProposer(connection);
  async function showTurns() {
    const { pending, out } = propose();
    if (!pending && !out.length) return setText(turns, "");
    const { proposalSentences } = await loadPart(import("../room/lobby/rotation.js"));
    const { plays, sits } = proposalSentences(connection.state, propose());
    setText(turns, plays || sits);
  }
  const drawNext = redrawn(next, nextGame);
  connection.subscribe(() => {
    const { room } = connection.state;
    root.hidden = room.status !== "lobby";
    if (root.hidden) return fill(root);
    if (!joining.isConnected) fill(root, h("div", { class: "tv-lobby" }, joining, next));
    const seated = peopleOf(connection).filter(({ seat }) => seat !== null);
    drawJoining(room.locked);
    showTurns();
    drawNext(
      gameOf(connection.state),
      room.options.track,
      seated,
      standingsOf(connection.state),
      room.series,
    );
  });
}

/**
 * @param {import("../room/lobby/address.js").Reach} reach
 * @param {boolean} locked
 */
function howToJoin(reach, locked) {
  const [link] = reach.links;
  const home = link.replace(/^\w+:\/\//, "").replace(/\/r\/\w+$/, "");
  const scannable = reach.from !== "here";
  return [
    h(
      "h2",
      {},
      scannable
        ? locked
          ? gettext("The room is locked. Scan to watch")
          : gettext("Scan to join")
        : gettext("Join on this computer"),
    ),
    scannable && h("img", { src: qrUrl(link), alt: gettext("QR code of the link to this room") }),
    h(
      "p",
      { class: "muted" },
      scannable
        ? gettext("or go to {address} and enter the code", { address: isolate(home) })
        : gettext("Go to {address} and enter the code", { address: isolate(home) }),
    ),
    h("p", { class: "code", translate: "no" }, groupedCode(page.code)),
    reachNote(reach),
  ];
}

/**
 * @param {Game} game
 * @param {string | undefined} track
 * @param {Person[]} seated
 * @param {import("../room/results/standings.js").Standings} standings
 * @param {Room["series"]} series
 */
function nextGame(game, track, seated, standings, series) {
  const { choices = [], choice_labels = [] } = game.options.track ?? {};
  const about = h(
    "div",
    { class: "stack" },
    h("p", { class: "eyebrow" }, series ? raceLabel(series) : gettext("Next up")),
    h("h2", {}, game.title),
    h("p", { class: "muted" }, choice_labels[choices.indexOf(track)] ?? game.summary),
  );
  const rows = seated.map((person) => personRow(person));
  return [
    h("div", { class: "tv-game" }, picture(game.id, track), about),
    h(
      "ul",
      { class: "people", "aria-label": gettext("Players") },
      rows,
      freeSeats(game.max_players - seated.length),
    ),
    standingsTable(standings, STANDINGS_ROWS),
  ];
}
