export const words = {
  /** The name of somebody who has never given one. */
  player: "Player",
  unreachable: "The server did not answer. Check your connection, and try again.",
  needPassword: "Enter the password first.",
  wrongPassword: "That is not the password.",
};
