/** The parts of the table that only some phases need. */

import { partsOnDemand } from "../../lib/games.js";

export const { fetched, fetchParts } = partsOnDemand(
  "top-race",
  {
    block: () => import("./block.js"),
    ladder: () => import("./ladder.js"),
    market: () => import("./market.js"),
    showcase: () => import("./showcase.js"),
    slip: () => import("./slip.js"),
    turn: () => import("./turn.js"),
  },
  { turn: "showcase" },
);

/** @typedef {keyof typeof fetched} Part */

/** @type {Record<string, Part>} */
const DESKS = { auction: "ladder", bet: "slip", trade: "market" };

/** @type {(view: import("./types.js").View, playing: boolean) => Part[]} */
export function missingFor({ phase }, playing) {
  /** @type {Part[]} */
  const parts = phase === "auction" ? ["block"] : ["showcase", "turn"];
  if (playing && phase in DESKS) parts.push(DESKS[phase]);
  return parts.filter((part) => !fetched[part]);
}
