/**
 * Parts of a page that few visits need are fetched on first use, which keeps the first load small.
 * Nothing that a move needs may be one, since the network can be gone by then.
 */

import { gettext } from "./i18n.js";
import { toast } from "./toast.js";

/** Some parts are asked for at every update of the room. */
const QUIET_MS = 15_000;
let reportedAt = -Infinity;

/**
 * Wait for such a part, and tell the player if it fails. Only a reload helps then, since a browser
 * never asks again for a module that has failed to load.
 * @template Part
 * @param {Promise<Part>} loading a module or a stylesheet
 * @returns {Promise<Part>}
 */
export async function loadPart(loading) {
  try {
    return await loading;
  } catch (error) {
    if (performance.now() > reportedAt + QUIET_MS) {
      reportedAt = performance.now();
      toast(gettext("Part of the page could not be loaded. Reload the page to try again."), "bad");
    }
    throw error;
  }
}
