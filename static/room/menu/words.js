import { isolate } from "../../lib/names.js";

/** @typedef {(name: string) => string} About */

export const words = {
  menu: "Menu",
  invite: "Invite friends",
  inviteShort: "Invite",
  rules: "Rules",
  tv: "TV page",
  hosting: "Hosting",
  people: "People",
  yourSeat: "Your seat",
  thisDevice: "On this device",
  pause: "Pause the game",
  resume: "Resume the game",
  endGame: "End the game",
  endGameQuestion:
    "The game stops here for everyone. It gets a replay, but no places and no cup points.",
  autopilot: { label: "Autopilot", help: "A bot plays for you until you take over." },
  tips: { label: "Tips", help: "Explain each kind of decision the first time." },
  sound: { label: "Sound", help: "Chime when it is your move." },
  notify: { label: "Notifications", help: "Tell me of my move while I am in another window." },
  notifyBlocked: "Your browser blocks notifications from this site. Allow them in its settings.",

  otherDevice: "Move to another device",
  seatLink: "Your private link",
  seatLinkHelp: "Open this link on your other device, and it plays as you. This one keeps working.",
  seatLinkWarning: "Keep it to yourself: anyone who has it can see your hand and play as you.",
  leave: "Give up your seat",
  leaveQuestion: "A bot takes your seat for the rest of this game. Only the host can give it back.",
  rename: "Change your name",
  save: "Save",

  askForSeat: "Ask for a seat",
  ask: "Ask",
  askHelp:
    "The host can hand you a bot’s seat. If you have lost your own, take any other name for now: you get yours back with the seat.",
  handSeat: "Hand over a seat",
  handOver: "Hand it over",
  whichSeat: "The seat of",
  toWhom: "goes to",
  noWatchers: "Nobody is waiting for a seat. Have them open this room’s link and give a name.",
  samePerson: "It is the same person",
  samePersonHelp: "They lost their device or browser. Their name and cup points go along.",
  handHelp: "Whoever has the seat now sees nothing more of it.",
  /** @type {About} */
  botName: (name) => `${isolate(name)} (bot)`,

  autopilotOn: "Put on autopilot",
  autopilotOff: "Take off autopilot",
  /** @type {About} */
  autopilotQuestion: (name) => `A bot will play for ${isolate(name)} until they take over again.`,
  unseat: "Move to the watchers",
  giveHost: "Make host",
  /** @type {About} */
  giveHostQuestion: (name) =>
    `${isolate(name)} becomes the host. Only they can give the role back.`,
  remove: "Remove from the room",
  /** @type {About} */
  removeQuestion: (name) =>
    `${isolate(name)} is put out of the room. In a game, a bot takes their seat.`,
};
