/**
 * The colours of the players' pieces. A page shows one room or one record, so it has one colour
 * for each seat, and whatever draws a piece looks it up here.
 */

/** In the order in which seats get them, unless the players choose. */
export const USUAL_COLOURS = [
  "red",
  "blue",
  "yellow",
  "green",
  "orange",
  "black",
  "purple",
  "white",
];

let colours = USUAL_COLOURS;

/**
 * Use these players' colours from now on. An early record has none, and a picture may show more
 * pieces than there are players, so the other colours follow in their usual order.
 * @param {{colour?: string}[]} players by seat
 */
export function setSeatColours(players) {
  colours = [...new Set([...players.flatMap(({ colour }) => colour ?? []), ...USUAL_COLOURS])];
}

/** @param {number} seat */
export const colourOf = (seat) => colours[seat];

/**
 * A colour as CSS.
 * @param {string} colour
 */
export const paintOf = (colour) => `var(--piece-${colour})`;

/**
 * What can be read on a colour, as CSS.
 * @param {string} colour
 */
export const inkOn = (colour) => (colour === "black" ? "var(--paper)" : "var(--ink)");
