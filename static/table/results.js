/** The end of a game: the podium, the awards and each player's account, beside the final board. */

import { fill, h } from "../lib/dom.js";
import { formatList, formatOrdinal, gettext } from "../lib/i18n.js";
import { icon, iconButton } from "../lib/icons.js";
import { isolate, nameTag } from "../lib/names.js";
import { awardList } from "./awards.js";

/** @import {Award, GameModule, Result, Scene} from "./contract.js" */
/** @typedef {ReturnType<typeof createResults>} Results */

const STEPS = 3;
const READING_MS = 6000;

/**
 * @param {HTMLElement} table
 * @param {GameModule} game
 * @param {{resultsSlot: Element, cupSlot: Element}} slots
 */
export function createResults(table, game, { resultsSlot, cupSlot }) {
  const title = h("h2");
  const ownPlace = h("span", { class: "badge" });
  const places = h("div", { class: "results-places" });
  const body = h("div", { class: "results-body", role: "group", tabindex: 0 }, places, cupSlot);
  const toggle = iconButton("down", gettext("Hide the results"), () =>
    unfold(Boolean(body.hidden)),
  );
  const element = h(
    "section",
    { class: "results", tabindex: -1, "data-key": "results", "aria-label": gettext("Results") },
    h("header", {}, icon("trophy"), title, ownPlace, toggle),
    [body, resultsSlot],
  );
  let drawn = "";

  /** @param {boolean} open */
  function unfold(open) {
    body.hidden = !open;
    toggle.ariaExpanded = String(open);
    toggle.ariaLabel = toggle.title = open
      ? gettext("Hide the results")
      : gettext("Show the results");
    table.dataset.results = open ? "open" : "folded";
  }

  /**
   * @param {Scene | null} scene null while the game is not over, as in a replay
   * @param {Award[]} [awards]
   */
  function show(scene, awards = []) {
    /** @type {Result[] | null} */
    const results = scene?.view.results ?? null;
    // Drawing again would close the account that somebody is reading.
    const content = JSON.stringify(
      scene && [results, awards, scene.seat, scene.players.map((p) => p.name)],
    );
    if (content === drawn) return;
    drawn = content;
    if (!scene) {
      element.remove();
      delete table.dataset.results;
      return;
    }
    fill(title, results ? verdict(scene) : gettext("Game stopped"));
    const offPodium = results?.slice(STEPS).find(({ seat }) => seat === scene.seat);
    // Translators: the viewer's place as an ordinal, beside the winner's name, as in "You: 7th".
    fill(ownPlace, offPodium && gettext("You: {place}", { place: formatOrdinal(offPodium.place) }));
    ownPlace.hidden = !offPodium;
    fill(
      places,
      results && [
        podium(game, scene, results),
        awardList(game, scene, awards),
        accounts(game, scene, results),
      ],
    );
    toggle.hidden = !results;
    unfold(Boolean(results));
    table.append(element);
    if (table.dataset.mode === "tv") openInTurn([...places.querySelectorAll("details")]);
  }

  return { show };
}

/**
 * Nobody can press a television, so it opens each account in turn.
 * @param {HTMLDetailsElement[]} accounts
 */
function openInTurn(accounts, current = 0) {
  if (!accounts[0]?.isConnected) return;
  for (const [index, account] of accounts.entries()) account.open = index === current;
  setTimeout(openInTurn, READING_MS, accounts, (current + 1) % accounts.length);
}

/** @type {(scene: Scene) => number[]} */
export const winnersOf = ({ view }) =>
  view.results.flatMap((/** @type {Result} */ { seat, place }) => (place === 1 ? seat : []));

/** @param {Scene} scene of a finished game */
export function verdict(scene) {
  const { seat, players } = scene;
  const winners = winnersOf(scene);
  if (winners.length === 1 && winners[0] === seat) return gettext("You win!");
  return winnersText(winners.map((winner) => isolate(players[winner].name)));
}

/** @type {(game: GameModule, scene: Scene, results: Result[]) => Element} */
function podium(game, { view, players }, results) {
  const steps = results
    .slice(0, STEPS)
    .map(({ seat, place }) =>
      h(
        "div",
        { "data-place": place },
        h("span", { class: "piece" }, game.piece(view, seat)),
        nameTag(players[seat].name),
        h("span", { class: "podium-score numeral" }, game.account(view, seat).score),
        h("span", { class: "podium-step numeral" }, place),
      ),
    );
  // The accounts say all this again, in order.
  return h("div", { class: "podium", "aria-hidden": true }, steps);
}

/** @type {(game: GameModule, scene: Scene, results: Result[]) => Element} */
function accounts(game, scene, results) {
  const rows = results.map(({ seat, place }) => {
    const { score, lines } = game.account(scene.view, seat);
    const summary = h(
      "summary",
      {},
      h("span", { class: "account-place numeral" }, formatOrdinal(place)),
      h("span", { class: "piece", "aria-hidden": true }, game.piece(scene.view, seat)),
      nameTag(scene.players[seat].name),
      seat === scene.seat && h("span", { class: "badge" }, gettext("You")),
      h("span", { class: "account-score numeral" }, score),
      icon("down"),
    );
    const sums = lines.flatMap(({ label, value }) => [h("dt", {}, label), h("dd", {}, value)]);
    const open = seat === (scene.seat ?? results[0].seat);
    return h("li", {}, h("details", { open }, summary, h("dl", {}, sums)));
  });
  return h("ol", { class: "accounts" }, rows);
}

/** @param {string[]} names */
const winnersText = (names) =>
  names.length > 1
    ? gettext("{names} share the win", { names: formatList(names) })
    : gettext("{name} wins", { name: names[0] });
