/** Plays a guided game on the real table: it sends each answer, and shows what comes of it. */

import { errorMessage } from "../lib/errors.js";
import { updateHistoryState } from "../lib/history.js";
import { pgettext } from "../lib/i18n.js";
import { delay } from "../lib/motion.js";
import { isolate } from "../lib/names.js";
import { loadPreference } from "../lib/preferences.js";
import { toast } from "../lib/toast.js";
import { staticUrl } from "../lib/urls.js";
import { createTable } from "../table/table.js";
import { createGuide } from "./guide.js";
import { positionAfter } from "./server.js";

/** @import {GameEvent, LessonModule, Scene} from "../table/contract.js" */
/** @import {Answer, Position} from "./server.js" */

const RIVALS = ["Max", "Lina", "Omar", "Yuki", "Ines", "Theo", "Zoe"];
const SPEED = 1.4;
const PAUSE_BETWEEN_MOVES_MS = 250;
/** After these, the answers are still good, and only have to be sent again. */
const TRANSIENT_ERRORS = ["unreachable", "rate_limited", "busy", "server_error"];

/** Forget the answers, and begin again. */
export function restart() {
  updateHistoryState({ answers: [] });
  location.reload();
}

/**
 * The answers are kept with the tab's history entry, so they outlast a reload. Those that the server
 * refuses were given to an earlier release's lesson.
 * @param {string} game
 * @returns {Promise<[Answer[], Position]>}
 */
async function resume(game) {
  const saved = history.state?.answers ?? [];
  try {
    return [saved, await positionAfter(game, saved)];
  } catch (refusal) {
    if (TRANSIENT_ERRORS.includes(/** @type {any} */ (refusal).code)) throw refusal;
    return [[], await positionAfter(game, [])];
  }
}

/**
 * @param {HTMLElement} root
 * @param {Omit<Parameters<typeof createGuide>[1], "goOn" | "showSuggestion">} parts
 */
export async function playLesson(root, parts) {
  const { game } = parts;
  /** @type {[LessonModule, [Answer[], Position]]} */
  const [{ steps }, resumed] = await Promise.all([
    import(staticUrl(`games/${game}/lesson.js`)),
    resume(game),
  ]);
  let [answers, position] = resumed;
  let busy = false;
  const names = [loadPreference("name", "") || pgettext("a default name", "Player"), ...RIVALS];
  const players = names.slice(0, position.view.players).map((name) => ({ name }));
  const place = /** @type {HTMLElement} */ (root.querySelector(".lesson-table"));
  const table = await createTable(place, {
    mode: "play",
    game,
    options: position.view.options,
    tips: false,
    scope: () => `lesson ${game}`,
    act: answer,
    ready: () => answer(null),
  });
  table.setSpeed(SPEED);
  const guide = createGuide(root, {
    ...parts,
    goOn: () => answer(null),
    showSuggestion: () => table.preselect(position.step.suggestion),
  });

  /** @type {(view: any, more?: Partial<Scene>) => Scene} */
  function sceneOf(view, more) {
    return { view, seat: view.seat, players, prompt: null, sealed: false, pending: null, ...more };
  }

  /** @type {(at: Position, events?: GameEvent[]) => Promise<void>} */
  async function arrive(at, events) {
    const { step, view, prompt } = at;
    const told = { ...step.facts, view, suggestion: step.suggestion, names: names.map(isolate) };
    const words = steps[step.id](told);
    position = at;
    busy = false;
    const unready = words.firstLook ? [view.seat] : [];
    await table.update(sceneOf(view, { prompt, unready }), events);
    // One press can stand for several actions, and the board may have sent the next already.
    if (busy || position !== at) return;
    guide.show(at, words);
    const isRead = step.kind !== "decision" && !words.firstLook;
    place.querySelector(".table-controls")?.toggleAttribute("inert", isRead);
  }

  /** @param {Answer} given */
  async function answer(given) {
    if (busy) return;
    busy = true;
    guide.wait();
    if (given) table.update(sceneOf(position.view, { prompt: position.prompt, pending: given }));
    const next = await positionAfter(game, [...answers, given]).catch((refusal) => {
      toast(errorMessage(refusal), "bad");
    });
    if (!next) return arrive(position);
    answers = [...answers, given];
    updateHistoryState({ answers });
    if (next.skipped_to) await table.reset(sceneOf(next.skipped_to));
    for (const move of next.moves.slice(0, -1)) {
      await table.update(sceneOf(move.view), move.events);
      if (move.events.length) await delay(PAUSE_BETWEEN_MOVES_MS);
    }
    // As in a room, the last move comes with the prompt, or the board would drop a press's second action.
    return arrive(next, next.moves.at(-1)?.events);
  }

  await arrive(position);
}
