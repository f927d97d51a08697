/** Dynamic Racing in a review or a hint: the `ReviewModule` of table/contract.js. */

import { colourOf } from "../../../lib/colours.js";
import { gettext, pgettext } from "../../../lib/i18n.js";
import { chartLine } from "../../../road/markers.js";

export { picture, sketch } from "./drawing.js";
export { nameMove } from "./names.js";
export { differences } from "./reasons.js";

/** @import {Review} from "./outcome.js" */

/** @type {Review["stage"]} */
export const stage = ({ draft, round }) =>
  draft ? pgettext("stage of a game", "Draft") : gettext("Round {round}", { round });

/** @type {Review["seatLine"]} */
export const seatLine = (_, seat) => chartLine(colourOf(seat));

/** @type {Review["statistics"]} */
export const statistics = {
  places_gained: { label: gettext("Places gained from the grid") },
  top_speed: { label: gettext("Top speed") },
  spins: { label: gettext("Spins") },
  corner_turbo: { label: gettext("Turbo spent on corners") },
  turbo_cooled: { label: gettext("Turbo cooled") },
  accelerations: { label: gettext("Accelerations") },
  slipstreams: { label: gettext("Slipstreams") },
  adrenaline: { label: gettext("Adrenaline boosts") },
  stress_played: { label: gettext("Stress cards played") },
};
