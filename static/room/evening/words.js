export const words = {
  rematch: "Rematch",
  hostRematches: "The host can start a rematch.",
  replay: "Watch the replay",
  /** @param {number} number */
  gameNumber: (number) => `Game ${number}`,
  replays: "Replays",
  cup: "Tonight’s cup",
  cupColumns: ["Player", "Places", "Points"],
  cupHelp: "A point for taking part, and one for each player beaten.",
};
