/** Previews as outcomes that can be compared, so that a button can say what pressing it changes. */

import { gettext } from "../../../lib/i18n.js";
import { accelerationOutlook, priceLabel } from "../text/previews.js";
import { shortRange } from "../text/terms.js";

/** @import {Prompt} from "../../../table/contract.js" */
/** @import {Change} from "../text/previews.js" */
/** @import {Action, Choice, Forecast, Offer, Range} from "../types.js" */

export const SPIN_WARNING = gettext("This makes you spin out, and you can still avoid it.");

/** @type {Record<string, string>} */
export const WHY_LOCKED = {
  stress: gettext("Stress cannot be discarded. Play it to get it out of your hand."),
  turbo: gettext("Turbo cannot be discarded. Cool it in a low gear."),
};

/** @type {(prompt: Prompt) => Choice[]} */
export const choicesOf = ({ actions, previews }) =>
  actions.map((action, index) => ({ action, preview: expandPreview(previews[index]) }));

/** The modules' forecasts are terse. This gives them the fields of the plain game's. @param {any} preview */
function expandPreview(preview) {
  if (!("spin_chance" in preview) || "cost" in preview) return preview;
  /** @type {number[][]} */
  const corners = preview.corners;
  return {
    ...preview,
    corners: corners.map(([at, limit, ...cost]) => ({ at, limit, cost })),
    cost: [2, 3].map((end) => corners.reduce((sum, corner) => sum + corner[end], 0)),
  };
}

/** @type {(choice: Choice) => number} */
export const riskOf = ({ preview }) => preview.spin_chance ?? Number(preview.spin);

/** @type {(preview: any) => Forecast} */
export function forecastOf({ to, spot, corners, spin, spin_chance: chance }) {
  if (chance !== undefined) return { to, spot, corners, spin: chance };
  const exact = corners.map((/** @type {any} */ corner) => ({
    ...corner,
    cost: [corner.cost, corner.cost],
  }));
  return { to: [to, to], spot, corners: exact, spin: Number(spin) };
}

/**
 * Where a move ends before any draw or spin, the Turbo that it leaves, and its chance of a spin.
 * @param {Choice} choice
 */
export function outcomeOf(choice) {
  const { action, preview } = choice;
  const [risk, draws] = [riskOf(choice), action.type === "accelerate"];
  if ("reach" in preview)
    return { reach: preview.reach, turbo: [preview.turbo, preview.turbo], risk, draws };
  const { to, turbo, cost } = preview;
  const left = [Math.max(turbo[0] - cost[1], 0), Math.max(turbo[1] - cost[0], 0)];
  return { reach: to[0], turbo: left, risk, draws };
}

/** @type {(now: Choice, next: Choice) => Change} */
export function changeBetween(now, next) {
  const [before, after] = [outcomeOf(now), outcomeOf(next)];
  const [low, high] = [0, 1].map((end) => after.turbo[end] - before.turbo[end]);
  return {
    spaces: after.reach - before.reach,
    turbo: /** @type {Range} */ ([Math.min(low, high), Math.max(low, high)]),
    risk: after.risk,
    riskBefore: before.risk,
    draws: Number(after.draws) - Number(before.draws),
  };
}

/** Whether a press may spin the car, or adds a cost beyond that of a draw. @type {(change: Change, on: boolean) => boolean} */
export const isRisky = ({ risk, turbo, draws }, on) => risk > 0 || (!on && turbo[0] < -draws);

/** @type {(action: Action, preview: any, price: number) => Offer} */
export function acceleration(action, preview, price) {
  return {
    action,
    forecast: forecastOf(preview),
    title: gettext("Accelerate to {speed}", { speed: shortRange(preview.speed) }),
    detail: priceLabel(preview, price),
    outlook: accelerationOutlook(preview, price),
    warning: preview.spin_chance === 1 && SPIN_WARNING,
  };
}
