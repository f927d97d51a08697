/** A record on the table, with its playback controls, chart, log and review. */

import { setSeatColours } from "../lib/colours.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { loadGame } from "../lib/games.js";
import { updateHistoryState } from "../lib/history.js";
import { formatList, gettext } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { isolate } from "../lib/names.js";
import { rememberReplay } from "../lib/recent.js";
import { siteUrl } from "../lib/urls.js";
import { createTable } from "../table/table.js";
import { createChart } from "./chart.js";
import { Playback } from "./playback.js";
import { createReviewSwitch } from "./review-switch.js";
import { Timeline } from "./timeline.js";
import { createTransport } from "./transport.js";

/** @typedef {{at: number, seat: number | null, file: string | null}} Place what a change of language keeps */

/**
 * @param {string} text a record, kept as it came so that a download has the same checksum
 * @param {{main: HTMLElement, tools: HTMLElement}} page
 * @param {string | null} replayId null for a record from a file
 * @param {Place} [place] where to begin
 * @returns {Promise<string>} the game's id
 */
export async function watch(text, { main, tools }, replayId, place) {
  /** @type {import("./timeline.js").GameRecord} */
  const record = JSON.parse(text);
  const { game: id, options } = record;
  const { game, track } = await loadGame(id, options);
  setSeatColours(record.players);
  if (replayId) rememberReplay({ id: replayId, game: id, players: record.players });
  const timeline = new Timeline(record);
  const names = timeline.players.map(seatLabel);
  const history = timeline.moments.map((_, at) =>
    game.progress(timeline.scene(at, null).view, names, track),
  );

  const root = h("div", { class: "replay-table" });
  const side = h("div", { class: "replay-side" });
  main.replaceChildren(root, side);
  const table = await createTable(root, { mode: "replay", game: id, options });
  const playback = new Playback(timeline, table, {
    isLogged: (event) => game.describe(event, names).length > 0,
    changed() {
      transport.refresh();
      chart.moveCursor(playback.at);
      review.refresh();
    },
  });
  const transport = createTransport(playback);
  const chart = createChart(history, (at) => playback.seek(at));
  const viewpoint = createViewpoints(names, (seat) => playback.watchFrom(seat));
  const review = createReviewSwitch(main, {
    source: { text, replayId },
    game,
    track,
    timeline,
    playback,
    table,
    names,
    chooseSeat: viewpoint.choose,
  });
  const story = h("div", { class: "replay-story" }, chart.element, table.log);
  side.append(story);
  root.before(transport.element);
  tools.replaceChildren(
    viewpoint.element,
    review.button,
    storyButton(story, side),
    ...fileLinks(text, `racenight-${id}-${record.checksum.slice(-8)}.json`),
  );
  playback.seek(place?.at ?? 0);
  if (typeof place?.seat === "number") viewpoint.choose(place.seat);
  document.addEventListener("languageswitch", () =>
    updateHistoryState({
      place: { at: playback.at, seat: playback.seat, file: replayId ? null : text },
    }),
  );
  review.openFromAddress();
  fetchAwards(text, replayId).then((awards) => table.setStatus({ awards }));
  return id;
}

/**
 * The server counts these, since a record holds none. A replay is whole without them.
 * @type {(record: string, replayId: string | null) => Promise<import("../table/contract.js").Award[]>}
 */
async function fetchAwards(record, replayId) {
  const response = await (replayId
    ? fetch(siteUrl(`api/replays/${replayId}/awards`))
    : fetch(siteUrl("api/records/awards"), { method: "POST", body: record })
  ).catch(() => null);
  return response?.ok ? response.json() : [];
}

/**
 * All who held a seat, in turn.
 * @param {import("./timeline.js").GameRecord["players"][number]} player
 */
function seatLabel({ name, earlier = [] }) {
  const names = new Set([...earlier.map((holder) => holder.name), name]);
  return formatList([...names].map(isolate));
}

/**
 * @param {string[]} names
 * @param {(seat: number | null) => void} chosen
 */
function createViewpoints(names, chosen) {
  const choices = [gettext("Spectator"), ...names].map((name, index) =>
    h("option", { translate: index > 0 && "no" }, name),
  );
  const select = h("select", { class: "input", "aria-label": gettext("Whose view") }, choices);
  select.onchange = () => chosen(select.selectedIndex ? select.selectedIndex - 1 : null);
  return {
    element: h("label", { class: "replay-viewpoint" }, icon("eye"), select),

    /** @param {number} seat */
    choose(seat) {
      select.selectedIndex = seat + 1;
      chosen(seat);
    },
  };
}

/**
 * On a small screen, the chart and the log are lent to a drawer.
 * @type {(story: Element, home: Element) => Element}
 */
function storyButton(story, home) {
  const button = iconButton("chart", gettext("Chart and log"), () => {
    const drawer = openDialog({ title: gettext("Chart and log"), body: story, drawer: true });
    drawer.addEventListener("close", () => home.append(story));
  });
  button.classList.add("replay-story-button");
  return button;
}

/** @type {(text: string, download: string) => Element[]} */
function fileLinks(text, download) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  /** @type {(name: "download" | "upload", label: string, to: Record<string, string>) => Element} */
  const link = (name, label, to) =>
    h("a", { ...to, class: "button quiet square", title: label, "aria-label": label }, icon(name));
  return [
    link("download", gettext("Download the record"), { href, download }),
    link("upload", gettext("Open a record file"), { href: siteUrl("replays") }),
  ];
}
