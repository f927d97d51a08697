/** The line that says whose move it is, with the latest news, the timer and the table's buttons. */

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { formatList, gettext, ngettext } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { setText } from "../lib/redraw.js";
import { namesIn } from "./log.js";
import { createTimer } from "./timer.js";

/** @import {Scene} from "./contract.js" */
/** @import {Status} from "./types.js" */

/** Beyond this many characters, a phone has no room for the news as well. */
const LONG = 36;
const MOST_NAMES = 2;

/** @param {{hint: () => unknown, withdraw: () => unknown, autopilot: (seats: number[]) => unknown}} on */
export function createHeadline(on) {
  const line = h("p", { class: "table-line" });
  const news = h("p", { class: "table-news", "aria-hidden": true });
  const race = h("p", { class: "table-race", hidden: true });
  const timer = createTimer();
  const hint = button("hint", gettext("Hint"), on.hint);
  const takeBack = button("undo", gettext("Take back"), on.withdraw);
  /** Those who are waited for, but offline. @type {number[]} */
  let absent = [];
  const autopilot = button("bot", gettext("Autopilot"), () => on.autopilot(absent));
  const slots = {
    start: h("div", { class: "table-slot" }),
    end: h("div", { class: "table-slot" }),
  };
  const words = h("div", { class: "table-words" }, line, news);
  const element = h("div", { class: "table-headline" }, slots.start, race, words, [
    timer.element,
    hint,
    takeBack,
    autopilot,
    slots.end,
  ]);
  let announced = "";

  /** @type {(text: string, state: string) => void} */
  function write(text, state) {
    setText(line, text);
    element.dataset.state = state;
    element.classList.toggle("long", text.length > LONG);
    news.hidden = state === "playing";
  }

  return {
    element,
    slots,
    words,

    /** @type {(scene: Scene, status: Status, headline: string) => void} */
    show(scene, status, headline) {
      setText(race, status.race ?? "");
      race.hidden = !status.race;
      const halt = haltOf(status);
      const asked = Boolean(scene.prompt || scene.unready?.includes(scene.seat ?? -1));
      const yours = asked && !scene.pending && !halt;
      const idle = !halt && !asked;
      const awaited = scene.unready?.length ? scene.unready : scene.view.waiting;
      absent = (idle && status.offline?.filter((seat) => awaited.includes(seat))) || [];
      const waiting = absent.length ? waitingForAbsent(scene, absent) : headline;
      const text = halt || (scene.pending ? gettext("Sending your move…") : waiting);
      autopilot.hidden = !(status.host && absent.length);
      write(text, halt ? "halted" : scene.pending ? "pending" : yours ? "yours" : "waiting");
      hint.hidden = !(yours && scene.prompt && status.hints);
      takeBack.hidden = !scene.sealed || Boolean(halt);

      const mine = status.deadlines?.[scene.seat ?? -1];
      const running = status.deadlines?.filter((deadline) => deadline !== null) ?? [];
      const deadline = mine ?? (running.length ? Math.min(...running) : null);
      timer.set(halt ? null : deadline, status.timer, Boolean(mine));

      const saying = `${text} ${scene.prompt?.id}`;
      if (saying !== announced && !scene.pending) announce(text);
      announced = saying;
    },

    /** While a move plays out and nothing is asked of the player, the line tells of the move. */
    commentate() {
      write(
        element.dataset.state === "pending" ? gettext("Your move is in.") : line.textContent,
        "playing",
      );
      hint.hidden = takeBack.hidden = autopilot.hidden = true;
      timer.set(null);
    },

    /** @param {string} text */
    report(text) {
      setText(news, text);
      if (element.dataset.state === "playing") write(text, "playing");
    },

    destroy: () => timer.set(null),
  };
}

/** @type {(scene: Scene, seats: number[]) => string} */
function waitingForAbsent(scene, seats) {
  if (seats.length > MOST_NAMES) {
    return ngettext(
      "Waiting for {count} player who is offline",
      "Waiting for {count} players who are offline",
      seats.length,
    );
  }
  const names = formatList(seats.map((seat) => namesIn(scene)[seat]));
  return ngettext(
    "Waiting for {names}, who is offline",
    "Waiting for {names}, who are offline",
    seats.length,
    { names },
  );
}

/** @param {Status} status */
const haltOf = ({ notice, stopped, paused }) =>
  notice ||
  (stopped && gettext("The host ended the game early, so there are no places.")) ||
  (paused && gettext("The host has paused the game."));

/** @type {(name: "hint" | "undo" | "bot", label: string, onclick: () => unknown) => HTMLElement} */
const button = (name, label, onclick) =>
  h("button", { class: `button table-${name}`, hidden: true, onclick }, [
    icon(name),
    h("span", {}, label),
  ]);
