import { isolate } from "../../lib/names.js";
import { counted } from "../../lib/words.js";

/** @import {Game} from "../net/protocol.js" */

export const words = {
  /** @param {string} game */
  joinTitle: (game) => `Play ${game}`,
  /** @param {string} host */
  invitedBy: (host) => `${isolate(host)} has a seat for you.`,
  youHost: "This room is yours. Take a seat, then invite your friends.",
  join: "Join",
  full: "Every seat is taken. You can watch, and the host can hand you one.",
  locked: "The host has locked this room. You can watch.",
  watch: "Watch",

  players: "Players",
  watchers: "Watching",
  /** @param {number} taken @param {number} most */
  seatsTaken: (taken, most) => `${taken} of ${most}`,
  /** @param {number} count */
  freeSeats: (count) => counted(count, "free seat"),
  you: "You",
  host: "Host",
  standIn: "Standing in as host",
  online: "Online",
  offline: "Offline",
  autopilot: "Autopilot",
  /** @type {Record<string, string>} */
  levels: { easy: "Easy", normal: "Normal", hard: "Hard" },
  /** @param {string} level */
  bot: (level) => `${words.levels[level] ?? level} bot`,
  botLevel: "Bot level",
  addBot: "Add bot",
  /** @param {string} name */
  removeBot: (name) => `Remove ${isolate(name)}`,
  /** @param {string} name */
  manage: (name) => `Options for ${isolate(name)}`,
  /** @param {string} name */
  letWatch: (name) => `Let ${isolate(name)} watch`,

  start: "Start the game",
  /** @param {number} count */
  tooFew: (count) => `Needs ${counted(count, "more player")}: invite a friend or add a bot.`,
  /** @param {Game} game @param {number} count */
  tooMany: (game, count) =>
    `${game.title} seats ${game.max_players}. Choose ${counted(count, "player")} to sit this one out.`,
  hostUnseated: "You have no seat, so you will watch.",
  giveName: "Give your name to take a seat.",
  /** @param {string | null} host */
  waitingFor: (host) => `Waiting for ${host ? isolate(host) : "the host"} to start the game.`,

  game: "Game",
  /** @param {Game} game */
  facts: (game) => `${game.min_players}–${game.max_players} players · ${game.minutes} min`,
  howToPlay: "How to play",
  on: "On",
  off: "Off",
  drawn: "Drawn at random",
  arranged: "Arranged by you",
  /** @param {string} name */
  moveUp: (name) => `Move ${isolate(name)} up`,
  /** @param {string} name */
  moveDown: (name) => `Move ${isolate(name)} down`,
  /** @param {string} name @param {number} place @param {number} count */
  moved: (name, place, count) => `${isolate(name)} is now ${place} of ${count}.`,

  table: "At the table",
  timer: "Move timer",
  timerHelp: "When time runs out, a bot makes the move.",
  /** @param {number} seconds */
  duration: (seconds) => {
    if (!seconds) return "No limit";
    return seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute");
  },
  hints: "Hints",
  hintsHelp: "Players may ask what a bot would do.",
  lock: "Lock the room",
  lockHelp: "Newcomers can watch, but not join or chat.",

  invite: "Invite friends",
  code: "Room code",
  roomLink: "Link to this room",
  qr: "QR code of the link to this room",
  copy: "Copy link",
  copied: "Link copied.",
  copyByHand: "The link is selected: copy it from there.",
  share: "Share",
  tv: "TV page",
  address: "Network address",
  localNetwork: "This link works for people on the same network as this computer.",
  onlyHere:
    "Others cannot open this link: it works on this computer only. Start the server with plain “make run”, or open it by this computer’s network address.",
};
