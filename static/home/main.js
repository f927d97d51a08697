import { drawCovers } from "../lib/covers.js";
import { errorMessage } from "../lib/errors.js";
import { gettext } from "../lib/i18n.js";
import { presetOptions, presetSeries } from "../lib/presets.js";
import { registerServiceWorker } from "../lib/service-worker.js";
import { toast } from "../lib/toast.js";
import { listReplays } from "../recent/replays.js";
import { listRooms } from "../recent/rooms.js";
import { refreshRecent } from "../recent/summaries.js";
import { openBotGame } from "./bot-game.js";
import { createRoom, enterRoom, startAgainstBots } from "./rooms.js";

/** @import {Game} from "../room/net/protocol.js" */

const TABLE_AGAINST_BOTS = 4;
const REPLAYS_SHOWN = 3;
const REFRESH_MS = 60_000;

/** @type {Game[]} */
const games = JSON.parse(document.getElementById("games")?.textContent ?? "");
const password = /** @type {HTMLInputElement | null} */ (document.getElementById("password"));
const starters = [...document.querySelectorAll("button")].filter(({ dataset }) => dataset.start);
/** The button that pressing Enter in the password field carries on with. */
let chosen = starters[0];
let busy = false;
/** A room that waits for its host to correct a refused name. @type {import("./rooms.js").NewRoom | null} */
let unusedRoom = null;

/** @param {string} id */
const section = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const showRooms = listRooms(section("own-rooms"), games);
const showReplays = listReplays(section("own-replays"), games, REPLAYS_SHOWN);

/** @param {HTMLButtonElement} button */
function start(button) {
  chosen = button;
  if (password && !password.value) return askForPassword(gettext("Enter the password first."));
  const game = games.find(({ id }) => id === button.dataset.game) ?? games[0];
  if (button.dataset.start === "bots") openBotGame(game, (bots) => makeRoom(game, bots));
  else makeRoom(game);
}

/**
 * @param {Game} game
 * @param {import("./bot-game.js").BotGame} [bots]
 * @returns {Promise<string | undefined>} what is wrong with the player's name, if anything
 */
async function makeRoom(game, bots) {
  if (busy) return;
  setBusy(true);
  try {
    const options = presetOptions(game, bots?.preset);
    const room = (bots && unusedRoom) ?? (await createRoom(game.id, options, password?.value));
    if (bots) {
      unusedRoom = room;
      const seats = Math.min(game.max_players, TABLE_AGAINST_BOTS);
      const series = presetSeries(game, bots.preset) ?? 1;
      await startAgainstBots(room, { game: game.id, options, series }, bots, seats);
      unusedRoom = null;
    }
    enterRoom(room);
  } catch (error) {
    const refusal = /** @type {import("../room/net/outbox.js").Refusal} */ (error);
    setBusy(false);
    if (refusal.code === "bad_name") return errorMessage(refusal);
    // A dialog would keep the focus from the password field.
    document.querySelector("dialog")?.close();
    if (password && refusal.code === "wrong_password") askForPassword(errorMessage(refusal));
    else toast(errorMessage(refusal), "bad");
  }
}

/** @param {boolean} on */
function setBusy(on) {
  busy = on;
  chosen.setAttribute("aria-disabled", String(on));
}

/** @param {string} problem */
function askForPassword(problem) {
  document.getElementById("password-problem")?.replaceChildren(problem);
  password?.setAttribute("aria-invalid", "true");
  password?.focus();
  password?.select();
  password?.form?.scrollIntoView({ block: "nearest" });
}

async function refreshLists() {
  if (document.hidden) return;
  showRooms(await refreshRecent());
  showReplays();
}

for (const button of starters) button.addEventListener("click", () => start(button));
password?.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  start(chosen);
});
// The Back button can bring this page back just as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) setBusy(false);
  refreshLists();
});
// An installed site has no button to reload it with.
document.addEventListener("visibilitychange", refreshLists);
setInterval(refreshLists, REFRESH_MS);
addEventListener("load", registerServiceWorker);

// A guided game ends with a link to this.
const offered = starters.find(
  ({ dataset }) => location.hash === `#bots=${dataset.game}` && dataset.start === "bots",
);
if (offered) {
  history.replaceState(history.state, "", location.pathname + location.search);
  start(offered);
}

drawCovers();
