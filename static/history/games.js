/** A room's games, newest first and grouped by evening, each with its replay. */

import { h } from "../lib/dom.js";
import { formatNumber, formatOrdinal, gettext, language, pgettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { isolate, nameTag } from "../lib/names.js";
import { siteUrl } from "../lib/urls.js";

/** @import {PastGame} from "./types.js" */

const DAY = new Intl.DateTimeFormat(language, { dateStyle: "full" });
const TIME = new Intl.DateTimeFormat(language, { timeStyle: "short" });

/** @type {(evenings: PastGame[][], otherReplays: string[], titles: Record<string, string>) => Element} */
export function gamesSection(evenings, otherReplays, titles) {
  const days = evenings.toReversed().flatMap((games) => [
    h("h3", { class: "eyebrow" }, DAY.format(games[0].ended)),
    h(
      "ol",
      { class: "past-games" },
      games.toReversed().map((game) => gameRow(game, titles[game.game])),
    ),
  ]);
  const earlier = otherReplays.map((id, index) =>
    replayLink(id, gettext("Game {number}", { number: index + 1 })),
  );
  return h(
    "section",
    { class: "surface stack" },
    h("h2", {}, icon("clock"), gettext("Games")),
    days,
    earlier.length > 0 && [
      h("h3", { class: "eyebrow" }, gettext("Earlier games")),
      h("div", { class: "row" }, earlier),
    ],
    days.length + earlier.length === 0 &&
      h("p", { class: "muted" }, gettext("No game has been finished here yet.")),
  );
}

/** @type {(game: PastGame, title: string) => Element} */
function gameRow({ replay, ended, stopped, players, predictions }, title) {
  const places = players
    .toSorted((one, other) => (one.place ?? 0) - (other.place ?? 0))
    .map(({ name, place }) =>
      h(
        "li",
        { class: place === 1 && "winner" },
        place && h("b", {}, formatOrdinal(place)),
        nameTag(name),
      ),
    );
  const picks = predictions.map(({ name, seat, points }) =>
    // Translators: a watcher's prediction of the winner, and the cup points that it earned.
    gettext("{name} picked {player} ({points})", {
      name: isolate(name),
      player: isolate(players[seat].name),
      points: formatNumber(points, { signDisplay: "always" }),
    }),
  );
  const time = TIME.format(ended);
  return h(
    "li",
    {},
    h("h4", {}, title, h("small", {}, stopped ? gettext("Stopped at {time}", { time }) : time)),
    replayLink(replay, pgettext("noun", "Replay")),
    h("ol", { class: "places" }, places),
    picks.map((pick) => h("p", {}, icon("eye"), pick)),
  );
}

/** @type {(id: string, label: string) => Element} */
const replayLink = (id, label) =>
  h("a", { class: "button", href: siteUrl(`replays/${id}`) }, icon("play"), label);
