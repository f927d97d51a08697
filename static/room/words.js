import { isolate } from "../lib/names.js";

/** @type {Record<string, (name: string, other: string) => string>} */
const NOTICES = {
  joined: (name) => `${name} joined.`,
  left: (name) => `${name} left their seat.`,
  unseated: (name) => `${name} no longer has a seat.`,
  removed: (name) => `${name} was removed.`,
  seat_handed: (name, other) => `${name}’s seat went to ${other}.`,
  host: (name) => `${name} is now the host.`,
  autopilot_on: (name) => `A bot is playing for ${name}.`,
  autopilot_off: (name) => `${name} took over again.`,
  timed_out: (name) => `${name} ran out of time, so a bot moved.`,
  paused: (name) => `${name} paused the game.`,
  resumed: (name) => `${name} resumed the game.`,
  stopped: (name) => `${name} ended the game.`,
};

/** @type {Record<string, string>} */
const REFUSALS = {
  outbid: "Outbid! Somebody got there first, so your bid was not made.",
  stale_prompt: "That move came too late: your turn had moved on.",
};

export const words = {
  link: {
    connecting: "Connecting…",
    online: "Connected",
    reconnecting: "Connection lost. Reconnecting…",
    turned_away: "The server is busy. Trying again shortly…",
    cannot_save: "The server cannot save just now. Retrying…",
  },
  /** @param {number} count */
  watching: (count) => `${count} watching`,
  rules: "Rules",
  menu: "Menu",
  invite: "Invite",
  /** @param {string} game */
  title: (game) => `${game} · Race Night`,
  /** @param {string} game */
  yourMove: (game) => `Your move · ${game}`,
  /** @param {{code: string, message: string}} refusal */
  refusal: ({ code, message }) => REFUSALS[code] ?? message,

  log: "Log",
  chat: "Chat",
  logAndChat: "Log and chat",
  close: "Close log and chat",
  /** @param {string} label @param {number} count */
  unread: (label, count) => (count ? `${label}, ${count} unread` : label),
  message: "Message",
  messageHint: "Say something, or /help",
  send: "Send",
  spectator: "Spectator",
  /** @param {import("./net/protocol.js").ChatLine} line */
  notice: ({ notice = "", name, other = "" }) =>
    NOTICES[notice]?.(isolate(name ?? "The host"), isolate(other)),

  onAutopilot: "A bot is playing for you.",
  takeOver: "Take over",
  paused: "The game is paused.",
  resume: "Resume",
  fault: "This game cannot go on.",
  endGame: "End the game",
  youWatch: "You are watching.",
  youWait: "You are watching. The host can hand you a seat.",
  askForSeat: "Ask for a seat",
  /** @param {string} name */
  wantsSeat: (name) => `${isolate(name)} would like a seat.`,
  handSeat: "Hand a seat",
  notNow: "Not now",
  nowHost: "You are now the host.",
  nowSeated: "You have a seat. Good luck!",
  nowWatching: "You no longer have a seat, and are watching.",
  /** @param {string} name */
  swapSeat: (name) =>
    `This browser plays here as ${isolate(name)}. If you use the seat in this link, it gives up that one.`,
  brokenLink: "That private link is incomplete. Copy the whole of it, and open it again.",
  useLink: "Use the link’s seat",

  layingTable: "Setting up the table…",
  notLoaded: "Part of the page could not be loaded. Your seat is safe.",
  reload: "Reload",
  home: "Go to the home page",
};
