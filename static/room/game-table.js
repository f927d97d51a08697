/** Keeps a table on the page for the room's current game, and feeds it. */

import { setSeatColours } from "../lib/colours.js";
import { fill, h } from "../lib/dom.js";
import { loadGame } from "../lib/games.js";
import { gettext } from "../lib/i18n.js";
import { loadPart } from "../lib/late-parts.js";
import { createTable } from "../table/table.js";
import { button, sendCommand } from "./buttons.js";
import { page } from "./page-data.js";
import { raceLabel } from "./results/series.js";
import { isHost } from "./selectors.js";

/** @import {Action, GameEvent, Scene} from "../table/contract.js" */
/** @import {Connection} from "./net/connection.js" */
/** @import {Update} from "./net/protocol.js" */
/** @typedef {Awaited<ReturnType<typeof createTable>>} Table */

const ANIMATION_SPEEDS = { relaxed: 1, normal: 1.6, fast: 2.5 };

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 * @param {"play" | "tv"} mode
 * @param {(table: Table | null) => void} onTable
 */
export function runGameTable(root, connection, mode, onTable) {
  /** @type {Table | null} */
  let table = null;
  /** @type {{prompt: string, action: Action} | null} */
  let sent = null;
  /** @type {{next: Scene, events: GameEvent[], log: GameEvent[] | null}[]} */
  const unshown = [];
  let mounted = "";
  let shown = "";
  let missedFinale = false;

  /** @returns {Scene} */
  function scene() {
    const { room, view, prompt, sealed } = connection.state;
    const { seat } = view;
    const live = room.status === "playing" && !room.paused && !room.fault;
    const players = room.seats.map(({ name }) => ({ name }));
    const pending = sent && sent.prompt === prompt?.id ? sent.action : null;
    // Whoever comes after the game has opened still gets their look first.
    const unready = room.unready.filter((each) => room.opens_at || each === seat);
    const open = live && !unready.length ? prompt : null;
    const { slow } = room;
    return { view, seat, players, prompt: open, sealed: live && sealed, pending, unready, slow };
  }

  /**
   * Frames that arrive in a burst reach the table together, so that it can skip to the last.
   * @param {Omit<Update, "chat">} update
   */
  function enqueue({ events, fullState, hand }) {
    if (!table && !hand && !unshown.length) return;
    if (!unshown.length) setTimeout(show);
    unshown.push({ next: scene(), events, log: fullState || hand ? connection.log : null });
  }

  function show() {
    if (!table || !unshown.length) return;
    const changes = unshown.splice(0);
    const { hints, timer, paused, stopped, fault, deadlines, speed, awards, series } =
      connection.state.room;
    const local = deadlines.map((time) => time && time - connection.clockOffset);
    const notice =
      fault &&
      gettext(
        "The game cannot go on, because of an error in the server. It has been kept as it is.",
      );
    table.setSpeed(ANIMATION_SPEEDS[speed]);
    const people = { offline: offlineSeats(connection), host: isHost(connection.state) };
    const race = series && raceLabel(series);
    table.setStatus({
      race,
      // A hint is worked out from the player's hand, which may be covered.
      hints: hints && Boolean(connection.state.view.me),
      timer,
      paused,
      stopped,
      awards,
      notice,
      deadlines: local,
      ...people,
    });
    for (const { next, events, log } of changes) {
      const wanted = JSON.stringify(next);
      if (log) table.reset(next, log, { finale: missedFinale });
      else if (events.length || wanted !== shown) table.update(next, events);
      shown = wanted;
    }
    missedFinale = false;
  }

  function showNow(fullState = false) {
    enqueue({ events: [], fullState });
    show();
  }

  /** @param {Action} action */
  async function act(action) {
    const { prompt, pending } = scene();
    if (!prompt || pending) return;
    const move = { prompt: prompt.id, action };
    sent = move;
    showNow();
    await sendCommand(connection, "act", move);
    if (sent === move) sent = null;
    showNow();
  }

  async function mount() {
    const { room, view } = connection.state;
    const place = h(
      "div",
      { class: "stage" },
      h("p", { class: "waiting" }, gettext("Setting up the table…")),
    );
    fill(root, place);
    const made = await createTable(place, {
      mode,
      game: room.game,
      options: view.options,
      // A spectator may take over a seat at this same table.
      scope: () =>
        `${page.code} ${room.games_started} ${connection.state.view?.me && connection.state.seat}`,
      act,
      ready: () => sendCommand(connection, "ready"),
      withdraw: () => sendCommand(connection, "withdraw", { prompt: connection.state.answered }),
      hint: () => sendCommand(connection, "hint"),
      autopilot(seats) {
        for (const seat of seats) {
          const member = connection.state.room.seats[seat].id;
          sendCommand(connection, "autopilot", { member, on: true });
        }
      },
    }).catch((error) => showLoadFailure(place, error));
    // Another game may have begun while this one was loading.
    if (!made || !place.isConnected) return made?.destroy();
    table = made;
    if (unshown.length) show();
    else showNow(true);
    onTable(table);
  }

  connection.onCheers = async (cheers) => {
    const { showCheers } = await loadPart(import("./watchers/cheers.js"));
    if (table) showCheers(table, connection.state, cheers);
  };

  prefetch(page.game, page.options);
  connection.subscribe((update) => {
    const { room, view } = connection.state;
    // The lobby's cover keeps the usual colours, so it need not be drawn again for each choice.
    setSeatColours(view ? room.seats : []);
    if (!view) prefetch(room.game, room.options);
    const game = view ? JSON.stringify([room.games_started, room.game, view.options]) : "";
    root.hidden = !game;
    // Noted now, since the mark moves on while the table loads.
    if (update.fullState) missedFinale = hasMissedTheEnd(connection.state);
    // A covered hand gets a new table, so that no board has to remember all the traces that it left.
    if (game === mounted && update.hand !== "covered") return enqueue(update);
    mounted = game;
    unshown.length = 0;
    table?.destroy();
    table = null;
    onTable(null);
    if (game && update.hand) enqueue(update);
    if (game) mount();
    else fill(root);
  });
}

/** @param {import("./net/protocol.js").State} state */
const hasMissedTheEnd = ({ room, view, seen }) =>
  Boolean(seen && view?.results) && !(seen?.ended && seen.game === room.games_started);

/**
 * In a slow room, being away is usual and not worth a word.
 * @param {Connection} connection
 */
const offlineSeats = ({ state, presence }) =>
  (state.room.slow ? [] : state.room.seats).flatMap(({ id, bot, autopilot }, seat) =>
    presence && !bot && !autopilot && id !== state.you && !presence.online.includes(id) ? seat : [],
  );

/**
 * Fetch a game ahead of its table. A failure is reported when the table is needed.
 * @type {(game: string, options: Record<string, any>) => void}
 */
const prefetch = (game, options) => void loadGame(game, options).catch(() => {});

/**
 * Offer a reload, since a browser never asks again for a module that has failed to load.
 * @param {HTMLElement} place
 * @param {unknown} error
 */
function showLoadFailure(place, error) {
  console.error(error);
  const reload = button(gettext("Reload"), () => location.reload(), { kind: "primary" });
  fill(
    place,
    h(
      "div",
      { class: "waiting", role: "alert" },
      gettext("Part of the page could not be loaded. Your seat is safe."),
      reload,
    ),
  );
}
