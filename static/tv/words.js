export const words = {
  /** @param {string} game */
  title: (game) => `${game} on the big screen · Race Night`,
  scan: "Scan to join",
  locked: "The room is locked. Scan to watch",
  onlyHere: "Join on this computer",
  /** @param {string} address */
  type: (address) => `Go to ${address} and enter the code`,
  /** @param {string} address */
  orType: (address) => `or go to ${address} and enter the code`,
  /** @param {string} code */
  room: (code) => `Room ${code}`,
  next: "Next up",
};
