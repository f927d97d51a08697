export const words = {
  /** @param {number} count */
  laps: (count) => (count === 1 ? "lap" : "laps"),
  turbo: "Turbo",
  stress: "Stress",
  bet: "BET",
};
