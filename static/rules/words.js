export const words = {
  contents: "Contents",
  ruling: "House ruling",
  /** @param {string} game */
  title: (game) => `How to play ${game}`,
  unavailable: "The rules could not be fetched. Check your connection, and try again.",
};
