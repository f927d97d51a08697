/** Black Friday in a review or a hint: the `ReviewModule` of table/contract.js. */

import { gettext } from "../../../lib/i18n.js";
import { actionLabel } from "../text/choices.js";
import { giftDifferences } from "./gift-reasons.js";
import { runDifferences } from "./run-reasons.js";

export { picture, sketch } from "./drawing.js";

/** @import {Review} from "./types.js" */

/** @type {Review["nameMove"]} */
export const nameMove = ({ action }) => actionLabel(action);

/** @type {Review["differences"]} */
export const differences = (better, worse, position) =>
  (position.view.phase === "gather" ? giftDifferences : runDifferences)(better, worse, position);

/** @type {Review["stage"]} */
export const stage = ({ lap, turn }) => gettext("Lap {lap}, turn {turn}", { lap, turn });

/** @type {Review["statistics"]} */
export const statistics = {
  best_lap: { label: gettext("Best lap’s score") },
  first_home: { label: gettext("Laps first home") },
  full_sets: { label: gettext("Full sets") },
  chips_taken: { label: gettext("Gifts taken") },
  white_chips: { label: gettext("White gifts taken") },
  chips_declined: { label: gettext("Times no gift was taken") },
  far_ends: { label: gettext("Laps first to the far end") },
  boosts: { label: gettext("Cards boosted") },
  cards_matched: { label: gettext("Cards matched by a rival") },
};
