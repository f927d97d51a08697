import { h } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { isolate } from "../lib/names.js";

/** @import {GameEvent, GameModule, LogLine, Scene} from "./contract.js" */

const KEPT_LINES = 300;

/** @param {Scene} scene */
export const namesIn = (scene) => scene.players.map((player) => isolate(player.name));

/**
 * The game's log. Its styles keep it scrolled to the newest line, unless the reader has left it.
 * @param {GameModule} game
 */
export function createLog(game) {
  const list = h("ol", { class: "log-lines", "data-empty": gettext("Nothing has happened yet.") });
  const attributes = {
    class: "log",
    role: "group",
    tabindex: 0,
    "aria-label": gettext("Game log"),
  };

  /** @type {(line: LogLine, scene: Scene) => HTMLElement} */
  function entry({ text, heading, seat }, { view }) {
    if (heading) return h("li", { class: "eyebrow" }, text);
    const piece = typeof seat === "number" && game.piece(view, seat);
    const mark = h("span", { class: "piece", "aria-hidden": true }, piece);
    return h("li", {}, mark, h("span", {}, text));
  }

  return {
    element: h("div", attributes, list),
    clear: () => list.replaceChildren(),

    /**
     * Returns the lines that it wrote.
     * @type {(events: GameEvent[], scene: Scene) => string[]}
     */
    record(events, scene) {
      // A replay says who held the seats at the time of each event.
      const names = (/** @type {GameEvent} */ { holders = scene.players }) =>
        namesIn({ ...scene, players: holders });
      const lines = events
        .flatMap((event) => game.describe(event, names(event)))
        .slice(-KEPT_LINES);
      list.append(...lines.map((line) => entry(line, scene)));
      while (list.childElementCount > KEPT_LINES) list.firstElementChild?.remove();
      return lines.map((line) => line.text);
    },
  };
}
