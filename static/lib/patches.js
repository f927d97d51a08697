/** @typedef {(string | number)[]} Path */
/** @typedef {([Path, any] | [Path])[]} Patch `[path, value]` sets, and `[path]` removes a key */

/**
 * The patched value. The original is left as it was, and shares its untouched parts with the result.
 * @template Value
 * @param {Value} value
 * @param {Patch} patch
 * @returns {Value}
 */
export function applyPatch(value, patch) {
  return patch.reduce((before, [path, ...set]) => changed(before, path, set), value);
}

/**
 * @param {any} parent
 * @param {Path} path
 * @param {any[]} set the new value, or nothing to remove the old
 * @returns {any}
 */
function changed(parent, [key, ...rest], set) {
  if (key === undefined) return set[0];
  const copy = Array.isArray(parent) ? [...parent] : { ...parent };
  if (rest.length || set.length) copy[key] = changed(parent[key], rest, set);
  else delete copy[key];
  return copy;
}
