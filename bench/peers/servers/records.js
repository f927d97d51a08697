/** The peers' stand-in games replay our own records: the same views and changes, and no rules. */

import { readFileSync } from "node:fs";

/**
 * @typedef {[(string | number)[], unknown?][]} Patch
 * @typedef {{seat: number, action: object, view: Patch, private: Patch[]}} Step
 * @typedef {{game: string, start: {view: object, private: object[]}, steps: Step[]}} GameRecord
 */

/** @type {GameRecord[]} */
export const RECORDS = JSON.parse(readFileSync(process.env.BENCH_RECORDS ?? "", "utf8"));

/**
 * @param {any} target changed in place
 * @param {Patch} patch
 */
export function applyPatch(target, patch) {
  for (const [path, ...value] of patch) {
    const parent = path.slice(0, -1).reduce((inner, key) => inner[key], target);
    const key = path[path.length - 1];
    if (value.length === 0) delete parent[key];
    else parent[key] = typeof value[0] === "object" ? structuredClone(value[0]) : value[0];
  }
}
