/** The line above the board that says who is choosing, and what. */

import { formatList, gettext, ngettext } from "../../../lib/i18n.js";

/** @import { Game } from "../types.js" */

/** The panel marks who is waited for too, so longer lists of names are counted instead. */
const NAMES_THAT_FIT = { alone: 32, afterTask: 18 };

const TASKS = {
  reveal: gettext("Choose a card"),
  move: gettext("Choose where to move"),
  gather: gettext("Take a gift"),
};

/** @type {Record<string, (count: number, args: {names: string}) => string>} */
const WAITING_FOR = {
  // Translators: {names} lists players, or says how many there are: "3 players".
  reveal: (count, args) =>
    ngettext(
      "Waiting for {names} to choose a card",
      "Waiting for {names} to choose a card",
      count,
      args,
    ),
  move: (count, args) =>
    ngettext(
      "Waiting for {names} to choose a space",
      "Waiting for {names} to choose a space",
      count,
      args,
    ),
  gather: (count, args) =>
    ngettext(
      "Waiting for {names} to take a gift",
      "Waiting for {names} to take a gift",
      count,
      args,
    ),
};

/** @type {Game["headline"]} */
export function headline({ view, seat, prompt }, names) {
  if (view.phase === "over") return gettext("The store has closed");
  const others = view.waiting.filter((each) => !prompt || each !== seat).map((each) => names[each]);
  const fits = others.join("").length <= NAMES_THAT_FIT[prompt ? "afterTask" : "alone"];
  if (prompt) {
    const task = TASKS[view.phase];
    if (!fits || !others.length) return task;
    // Translators: {task} is a sentence, such as "Choose a card".
    return gettext("{task}. Also choosing: {names}", { task, names: formatList(others) });
  }
  const who = fits
    ? formatList(others)
    : ngettext("{count} player", "{count} players", others.length);
  const waiting = WAITING_FOR[view.phase](others.length, { names: who });
  const isHome = seat !== null && view.seats[seat].home_turn;
  return isHome ? `${gettext("You are home.")} ${waiting}` : waiting;
}
