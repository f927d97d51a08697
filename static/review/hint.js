/** The sentence that says why a hint is good. It takes a tip's place, so it covers nothing. */

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { formatChance, gettext } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { loadStyles } from "../lib/loading.js";
import { choiceFor, choicesOf, loadWords, mainDifference } from "./words.js";

/** @import {GameModule, Position, ReviewModule, Scene} from "../table/contract.js" */
/** @import {Hint} from "../table/types.js" */
/** @typedef {Awaited<ReturnType<typeof createHintNote>>} HintNote */

/** A difference lighter than this is too slight to be given as a hint's reason. */
const NOTABLE_WEIGHT = 0.4;
/** Two chances of winning that are closer than this differ only by the search's noise. */
const NOTABLE_CHANCE = 0.02;

/**
 * A hint's name and merit, and what is wrong with another move. That is the server's alternative, or
 * if the previews show nothing against that, the closest move against which they do.
 * @type {(words: ReviewModule, hint: Hint, position: Position) => {name: string, why: string, more?: string} | null}
 *   null if the hint is no longer on offer, as after a rival's bid
 */
export function explainHint(words, hint, position) {
  const { choices } = position;
  const best = choiceFor(hint.action, choices);
  if (!best) return null;
  const name = words.nameMove(best, position);
  if (choices.length === 1) return { name, why: gettext("There is no other move.") };
  const alternative = hint.alternative && choiceFor(hint.alternative, choices);
  const compared = choices
    .flatMap((choice) => {
      const difference = choice !== best && mainDifference(words, best, choice, position);
      return difference ? { choice, ...difference } : [];
    })
    .sort((one, other) => one.weight - other.weight);
  const offered = compared.find(({ choice }) => choice === alternative);
  const found = [offered, ...compared].find((each) => each && each.weight >= NOTABLE_WEIGHT);
  if (!found) return { name, why: searchText(hint), more: (offered ?? compared[0])?.better };
  const args = { move: words.nameMove(found.choice, position), reason: found.worse };
  // Translators: {move} names another move, and {reason} is a whole sentence about that one.
  return { name, why: found.better, more: gettext("Why not “{move}”? {reason}", args) };
}

/** @param {Hint} hint */
function searchText({ chance, alternative_chance: other }) {
  if (typeof chance !== "number" || typeof other !== "number")
    return gettext("A bot would choose this.");
  return chance - other < NOTABLE_CHANCE
    ? gettext("In trial games, another move did about as well.")
    : gettext("In trial games this gave you {chance} to win, against {other} for another move.", {
        chance: formatChance(chance),
        other: formatChance(other),
      });
}

/**
 * Fetch a game's words, and put a place for its hints on a table.
 * @param {HTMLElement} table
 * @param {GameModule} game
 * @param {any} track
 */
export async function createHintNote(table, game, track) {
  const [gameWords] = await Promise.all([loadWords(game), loadStyles("review/hint.css")]);
  /** @type {HTMLElement | null} */
  let note = null;
  let offered = "";

  function hide() {
    if (note?.contains(document.activeElement)) focusHintButton(table);
    note?.remove();
    note = null;
  }

  return {
    /** @type {(hint: Hint, scene: Scene) => void} */
    show(hint, { view, prompt }) {
      hide();
      const words =
        prompt && explainHint(gameWords, hint, { view, track, choices: choicesOf(prompt) });
      if (!words) return;
      const { name, why, more } = words;
      offered = JSON.stringify(prompt);
      note = h(
        "div",
        {
          class: "tip hint-note",
          role: "note",
          "aria-label": gettext("Hint"),
          "data-points": "nowhere",
        },
        h(
          "p",
          {},
          h("b", {}, name),
          " ",
          why,
          more && h("span", { class: "hint-more" }, " ", more),
        ),
        iconButton("close", gettext("Close"), hide),
      );
      table.append(note);
      announce(note.textContent);
    },

    /** In an auction the choices change under one prompt, and the advice is then stale. @param {Scene} scene */
    keepFor({ prompt }) {
      if (note && JSON.stringify(prompt) !== offered) hide();
    },
  };
}

/** @param {HTMLElement} table */
const focusHintButton = (table) =>
  /** @type {HTMLElement | null} */ (table.querySelector(".table-hint"))?.focus();
