/** Every track's scenery, by track id. */

import { theme as colleDoro } from "./colle-doro.js";
import { theme as costaVerde } from "./costa-verde.js";
import { theme as coyoteCanyon } from "./coyote-canyon.js";
import { theme as emberIsland } from "./ember-island.js";
import { theme as glacierRun } from "./glacier-run.js";
import { theme as harbourLights } from "./harbour-lights.js";
import { theme as polderRing } from "./polder-ring.js";
import { theme as sakuraPass } from "./sakura-pass.js";

/** @type {Record<string, import("../types.js").Theme>} */
export const THEMES = {
  "colle-doro": colleDoro,
  "costa-verde": costaVerde,
  "coyote-canyon": coyoteCanyon,
  "ember-island": emberIsland,
  "glacier-run": glacierRun,
  "harbour-lights": harbourLights,
  "polder-ring": polderRing,
  "sakura-pass": sakuraPass,
};
