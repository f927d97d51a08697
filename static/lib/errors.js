/** Words the server's errors in the page's language, from their `code` and `args`. */

import { gettext, ngettext, translateLabel } from "./i18n.js";
import { isolate } from "./names.js";

/** @typedef {{code: string, message: string, args?: Record<string, any>}} ServerError */
/** @typedef {Record<string, (args: any) => string>} ErrorTexts by `code:reason`, or by `code` */

// Translators: the commands themselves are typed in English.
export const CHAT_HELP = gettext(
  "/join NAME takes a seat, /leave gives it up, /start begins the game (host only), and /help shows this.",
);

/** @type {(args: {title: string}) => {game: string}} */
const game = ({ title }) => ({ game: translateLabel(title) });

/** @type {ErrorTexts} */
const TEXTS = {
  "bad_name:empty": () => gettext("A name cannot be empty."),
  "bad_name:invisible": () => gettext("A name needs at least one visible character."),
  "bad_name:missing": () => gettext("Give your name too, as in /join Alex."),
  "bad_name:too_long": ({ limit }) =>
    ngettext(
      "That name is too long: the limit is {count} character.",
      "That name is too long: the limit is {count} characters.",
      limit,
    ),
  name_taken: ({ name }) =>
    gettext("The name {name} is taken here. Choose another.", { name: isolate(name) }),
  colour_taken: ({ name }) =>
    gettext("{name} has that colour. Choose another.", { name: isolate(name) }),
  "not_allowed:no_colours": (args) =>
    gettext("In {game}, players do not choose their colour.", game(args)),
  "bad_chat:empty": () => gettext("A message cannot be empty."),
  "bad_chat:too_long": ({ limit }) =>
    ngettext(
      "That is too long: the limit is {count} character.",
      "That is too long: the limit is {count} characters.",
      limit,
    ),
  "unknown_command:chat": ({ command }) =>
    `${gettext("There is no command {command}.", { command: isolate(command) })} ${CHAT_HELP}`,

  table_full: (args) =>
    ngettext(
      "The table is full: {game} seats {count}.",
      "The table is full: {game} seats {count}.",
      args.count,
      game(args),
    ),
  too_few_players: (args) =>
    ngettext(
      "{game} needs at least {count} player. Invite one or add a bot.",
      "{game} needs at least {count} players. Invite one or add a bot.",
      args.count,
      game(args),
    ),
  too_many_players: (args) =>
    ngettext(
      "{game} seats {count}. Choose who watches this game.",
      "{game} seats {count}. Choose who watches this game.",
      args.count,
      game(args),
    ),
  locked: () => gettext("The host has locked this room. You can still watch."),
  removed: () => gettext("The host has removed you from this room."),
  not_host: () => gettext("Only the host can do that."),
  no_such_member: () => gettext("That person is no longer in the room."),
  "not_seated:self": () => gettext("You have no seat at this table."),
  "not_seated:other": () => gettext("That person has no seat."),
  "not_allowed:already_seated": () =>
    gettext("You have a seat. Leave it first if you want to watch."),
  "not_allowed:remove_host": () => gettext("The host cannot be removed or muted."),
  "not_allowed:host_quits": () => gettext("Make somebody else the host before you leave the room."),
  "not_allowed:own_identity": () =>
    gettext("That is you. To play on another device, open your private link there."),
  no_such_request: () => gettext("That request has been answered, changed or taken back."),
  no_free_seat: () => gettext("People hold every seat. Choose one to hand over."),
  muted: () => gettext("The host has muted you."),
  stale_game: () => gettext("That was not done: another game has begun since you asked for it."),
  "not_allowed:needs_named_watcher": () =>
    gettext("A seat can only go to a watcher who has given a name."),
  "not_allowed:needs_person": () => gettext("Only a person’s seat can go to the same person."),
  "not_allowed:cannot_be_host": () =>
    gettext("Neither a bot nor somebody who has left can be the host."),
  "not_allowed:bot_seat": () => gettext("That seat is a bot’s already."),
  "wrong_status:lobby": () => gettext("The game has not started yet."),
  "wrong_status:playing": () => gettext("The game has already started."),
  "wrong_status:finished": () => gettext("The game is over."),
  "wrong_status:join_playing": () =>
    gettext("The game has already started. You can watch, and the host can hand you a seat."),
  "wrong_status:join_finished": () =>
    gettext("This game is over. You can take a seat once the host calls a rematch."),

  "cannot_predict:no_name": () => gettext("Give your name first."),
  "cannot_predict:player": () => gettext("You have played in this game, so you cannot predict it."),
  cannot_predict: () => gettext("It is too late to predict the winner of this game."),
  "not_allowed:player_cheers": () => gettext("Only watchers cheer."),
  "not_allowed:only_watching": () => gettext("One of them only wants to watch."),

  paused: () => gettext("The host has paused the game."),
  hints_off: () => gettext("The host has turned hints off."),
  game_over: () => gettext("The game is over."),
  not_your_turn: () => gettext("There is nothing for you to decide just now."),
  stale_prompt: () => gettext("That move came too late: your turn had moved on."),
  outbid: () => gettext("Outbid! Somebody got there first, so your bid was not made."),
  cannot_withdraw: () => gettext("It is too late to take that choice back."),
  "cannot_withdraw:too_many": () => gettext("You have taken back too many choices in this game."),
  cannot_undo: () => gettext("There is nothing more to undo on this card."),
  illegal_action: () => gettext("The rules do not allow that move now."),

  wrong_password: () => gettext("That is not the password."),
  server_full: () => gettext("This server has as many rooms as it can take. Try later."),
  daily_limit: () =>
    gettext("Too many rooms and games were started from your network today. Try later."),
  rate_limited: () => gettext("That is too much at once. Wait a moment, and try again."),
  "rate_limited:reviews": () =>
    gettext("Too many reviews are under way for your network. Wait for one to end."),
  "busy:reviews": () =>
    gettext("The server has as many reviews waiting as it can take. Try again in a minute."),
  "busy:review_time": () =>
    gettext("The review took too long, since the server is busy. Try again later."),
  busy: () => gettext("The server is busy. Try again in a moment."),
  store_unavailable: () => gettext("The server cannot save just now, and is retrying."),
  server_error: () => gettext("Something went wrong on the server. Nothing was lost."),
  foreign_origin: () =>
    gettext(
      "The server does not take this address for its own. A proxy in front of it must pass on the Host header.",
    ),
  unknown_push_service: () => gettext("This server does not know your browser’s push service."),
  unreachable: () => gettext("The server did not answer. Check your connection, and try again."),

  too_large: () => gettext("It is too large."),
  "bad_record:too_large": () => gettext("It is too large."),
  "bad_record:newer_format": () =>
    gettext("It was saved by a later version of Race Night than this server runs."),
  "bad_record:unknown_game": () => gettext("It is of a game that this server does not have."),
  "bad_record:unknown_track": () => gettext("It is of a track that this server does not have."),
  "bad_record:diverges": () => gettext("What it says happened does not follow from the rules."),
  "bad_record:position": () =>
    gettext("It began in the middle of another game. Play on from its replay, not from a file."),
  "bad_record:damaged": ({ damage }) => {
    if (damage === "incomplete")
      return gettext("Part of it is missing or garbled. Download it again from its replay.");
    if (damage === "altered")
      return gettext("It has been changed since it was saved. Download it again from its replay.");
    return gettext("It is not a game record. Records are downloaded from a game’s replay.");
  },
};

/**
 * The errors without words here are those that only a program can cause. They keep their English.
 * @param {ServerError} error
 */
export function errorMessage({ code, message, args = {} }) {
  const text = TEXTS[`${code}:${args.reason}`] ?? TEXTS[code];
  return text?.(args) ?? gettext("The server refused that: {detail}", { detail: isolate(message) });
}
