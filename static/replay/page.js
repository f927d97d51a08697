import { h } from "../lib/dom.js";
import { updateHistoryState } from "../lib/history.js";
import { gettext } from "../lib/i18n.js";
import { fetchOk } from "../lib/loading.js";
import { listReplays } from "../recent/replays.js";
import { refreshRecent } from "../recent/summaries.js";
import { createOpener } from "./opener.js";
import { watch } from "./viewer.js";

const REPLAYS_SHOWN = 6;

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {{id: string | null, games: {id: string, title: string}[]}} */
const { id, games } = JSON.parse(part("#replay-data").textContent);
const main = part("main");
/** @type {import("./viewer.js").Place | undefined} */
const place = history.state?.place;
if (place) updateHistoryState({ place: undefined });

/** @param {string} record */
async function show(record) {
  const before = [...main.children];
  try {
    const game = await watch(record, { main, tools: part(".replay-tools") }, id, place);
    const title = gettext("{game} replay", {
      game: games.find((entry) => entry.id === game)?.title ?? game,
    });
    part("h1").textContent = title;
    document.title = `${title} · Race Night`;
  } catch (error) {
    main.replaceChildren(...before);
    throw error;
  }
}

async function fetchReplay() {
  main.replaceChildren(h("p", { class: "replay-notice muted" }, gettext("Fetching the replay…")));
  try {
    await show(await (await fetchOk(`api/replays/${id}`)).text());
  } catch {
    main.replaceChildren(
      h(
        "section",
        { class: "surface stack replay-notice", role: "alert" },
        h("h2", {}, gettext("The replay could not be shown")),
        h("p", { class: "muted" }, gettext("Check your connection, and try again.")),
        h(
          "button",
          { class: "button primary", onclick: () => location.reload() },
          gettext("Try again"),
        ),
      ),
    );
  }
}

async function showOpener() {
  const own = h("section");
  const draw = listReplays(own, games, REPLAYS_SHOWN);
  main.replaceChildren(h("div", { class: "replay-choice" }, own, createOpener(show)));
  await refreshRecent();
  draw();
}

if (id) fetchReplay();
else if (place?.file) show(place.file);
else showOpener();
