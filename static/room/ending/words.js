import { page } from "../parts.js";

/** What happened, and what to do. @type {Record<string, [string, string]>} */
const CAUSES = {
  ...page.faults,
  no_such_room: [
    "This room has gone",
    "Rooms expire when nobody has used them for a while. Ask for a new link, or create a room of your own.",
  ],
  removed: [
    "You were removed from this room",
    "The host has put you out of this room. You can create one of your own.",
  ],
  foreign_origin: [
    "The server turned this page away",
    "It was opened at an address that the server does not take for its own. Tell whoever runs it: a proxy in front of it must pass on the Host header.",
  ],
};

export const words = {
  /** @param {string} code */
  cause: (code) => CAUSES[code] ?? CAUSES.room_damaged,
  /** @param {string} heading */
  title: (heading) => `${heading} · Race Night`,
  home: "Go to the home page",
};
