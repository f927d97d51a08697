/** The bet slip and the stock market, which are fetched when they are first wanted. */

import { loadStyles } from "../../lib/loading.js";
import { toast } from "../../lib/toast.js";
import { words } from "./words.js";

/** @type {{bet?: typeof import("./slip.js"), trade?: typeof import("./market.js")}} by phase */
export const fetched = {};

/** A failed import is never tried again, so each waits until its styles show that the line is up. */
const FETCHES = {
  async bet() {
    await loadStyles("games/top-race/slip.css");
    fetched.bet = await import("./slip.js");
  },
  async trade() {
    await loadStyles("games/top-race/market.css");
    fetched.trade = await import("./market.js");
  },
};

/**
 * @param {"bet" | "trade"} phase
 * @returns {Promise<boolean>} whether the part is now in `fetched`
 */
export async function fetchPart(phase) {
  await FETCHES[phase]().catch(() => toast(words.notFetched, "bad"));
  return phase in fetched;
}
