import { listOf } from "../lib/words.js";

export const words = {
  board: "Board",
  boardKeys: "Plus and minus zoom, the arrow keys pan, and 0 shows the whole board.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  overview: "Show the whole board",
  panel: "Players",
  controls: "Your controls",
  log: "Game log",
  emptyLog: "Nothing has happened yet.",
  /** @param {string} latest */
  caughtUp: (latest) => `Earlier moves are in the log. ${latest}`,
  sending: "Sending your move…",
  sent: "Your move is in.",
  paused: "The host has paused the game.",
  stopped: "The host ended the game early, so there are no places.",
  hint: "Hint",
  hinted: "A hint is selected. It has not been played.",
  takeBack: "Take back",
  timer: "Time left",
  /** @param {number} seconds */
  timeIsShort: (seconds) => `${seconds} seconds left.`,
  tip: "Tip",
  gotIt: "Got it",
  noTips: "No tips",
  standings: "Standings",
  results: "Results",
  noResults: "Game stopped",
  showResults: "Show the results",
  hideResults: "Hide the results",
  you: "You",
  youWin: "You win!",
  /** @param {string[]} names */
  winners: (names) => (names.length > 1 ? `${listOf(names)} share the win` : `${names[0]} wins`),
};
