/** The parts of the table that only some phases need, which are fetched when first wanted. */

import { loadStyles } from "../../lib/loading.js";
import { toast } from "../../lib/toast.js";
import { words } from "./words.js";

/** Each has a stylesheet of the same name. */
const IMPORTS = {
  block: () => import("./block.js"),
  ladder: () => import("./ladder.js"),
  market: () => import("./market.js"),
  showcase: () => import("./showcase.js"),
  slip: () => import("./slip.js"),
};

/** @typedef {keyof typeof IMPORTS} Part */

/** @type {{[part in Part]?: Awaited<ReturnType<(typeof IMPORTS)[part]>>}} */
export const fetched = {};

/** @type {Record<string, Part>} */
const DESKS = { auction: "ladder", bet: "slip", trade: "market" };

/** @type {(view: import("./types.js").View, playing: boolean) => Part[]} */
export function missingFor({ phase }, playing) {
  /** @type {Part[]} */
  const parts = [phase === "auction" ? "block" : "showcase"];
  if (playing && phase in DESKS) parts.push(DESKS[phase]);
  return parts.filter((part) => !fetched[part]);
}

/**
 * A failed import is never tried again, so each waits until its styles show that the line is up.
 * @param {...Part} parts
 * @returns {Promise<boolean>} whether they are all in `fetched` now
 */
export async function fetchParts(...parts) {
  /** @param {Part} part */
  async function fetchOne(part) {
    await loadStyles(`games/top-race/${part}.css`);
    Object.assign(fetched, { [part]: await IMPORTS[part]() });
  }
  await Promise.all(parts.map(fetchOne)).catch(() => toast(words.notFetched, "bad"));
  return parts.every((part) => fetched[part]);
}
