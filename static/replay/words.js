export const words = {
  /** @param {string} game */
  title: (game) => `${game} replay`,
  /** @param {string} title */
  tabTitle: (title) => `${title} · Race Night`,
  loading: "Fetching the replay…",
  notLoaded: "The replay could not be shown",
  checkConnection: "Check your connection, and try again.",
  tryAgain: "Try again",

  openTitle: "Watch a saved game",
  openHelp:
    "Every finished game has a replay, whose record you can download. Open a record here, from this server or any other. It is checked, but not stored.",
  choose: "Choose a record file",
  drop: "or drop it here",
  checking: "Checking the record…",
  /** @type {(file: string, cause: string) => string} */
  refused: (file, cause) => `${file} could not be opened. ${cause}`,
  /** @param {number} status */
  serverSaid: (status) =>
    status === 413 ? "It is too large." : `The server answered with error ${status}.`,
  unreachable: "The server could not be reached. Check your connection, and try again.",
  undrawable: "This server cannot draw its game or track. It may come from a newer version.",

  viewpoint: "Whose view",
  spectator: "Spectator",
  download: "Download the record",
  openAnother: "Open a record file",
  story: "Chart and log",
  playback: "Playback",
  play: "Play",
  pause: "Pause",
  previous: "Step back",
  next: "Step forward",
  position: "Move",
  /** @type {(move: number, moves: number) => string} */
  moveOf: (move, moves) => `Move ${move} of ${moves}`,
  /** @param {number} speed */
  speed: (speed) => `${speed}×`,
  /** @param {number} speed */
  speedLabel: (speed) => `Speed: ${speed}×`,
  /** @type {(title: string, lines: {label: string, values: string[]}[]) => string} */
  chart: (title, lines) =>
    `${title}. ${lines.map(({ label, values }) => `${label}: ${values.join(", ")}.`).join(" ")}`,
};
