/**
 * The parts of the page that are fetched when they are first needed. A browser never fetches a
 * module again once it has failed, so a failure has to be avoided, or else mended by a reload.
 */

import { fill, h } from "../lib/dom.js";
import { loadStyles } from "../lib/loading.js";
import { toast } from "../lib/toast.js";
import { button } from "./parts.js";
import { words } from "./words.js";

const PATIENCE_MS = 10000;

export const menu = onDemand(() => withPanels(import("./menu/menu.js")));
export const seatDialogs = onDemand(() => withPanels(import("./menu/dialogs.js")));
export const personDialog = onDemand(() => withPanels(import("./menu/person.js")));
export const aftermath = onDemand(async () => {
  await loadStyles("room/evening/cup.css");
  return import("./evening/results.js");
});
const rules = onDemand(() => import("../rules/beside.js"));

/** @param {string} game */
export const openRules = async (game) => (await rules())?.openRules(game);

/** @type {<Part>(part: Promise<Part>) => Promise<Part>} */
const withPanels = async (part) =>
  (await Promise.all([part, loadStyles("room/lobby/panels.css")]))[0];

/**
 * @template Part
 * @param {() => Promise<Part>} load
 * @returns {() => Promise<Part | null>} null if it failed, or an earlier press is still waiting
 */
function onDemand(load) {
  /** @type {Part | null} */
  let part = null;
  let fetching = false;
  return async () => {
    if (part || fetching) return part;
    fetching = true;
    if (await serverAnswers()) part = await load().catch(() => giveUp(words.reloadForIt));
    else giveUp(words.unreachable);
    fetching = false;
    return part;
  };
}

const serverAnswers = () =>
  fetch(import.meta.url, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );

/** @param {string} advice */
function giveUp(advice) {
  toast(advice, "bad");
  return null;
}

/**
 * In place of the lobby or the table. If the network was to blame, the page reloads by itself when
 * that is back.
 * @param {HTMLElement} place
 * @param {import("./net/connection.js").Connection} connection
 * @param {unknown} error
 */
export function showLoadFailure(place, connection, error) {
  console.error(error);
  const reload = button(words.reload, () => location.reload(), { kind: "primary" });
  fill(place, h("div", { class: "waiting", role: "alert" }, words.notLoaded, reload));
  let lost = connection.link === "reconnecting";
  connection.watchLink(() => {
    lost ||= connection.link === "reconnecting";
    if (lost && connection.link === "online" && connection.idle) location.reload();
  });
}
