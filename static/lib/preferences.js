/** Kept in localStorage; where that is barred or full, for as long as the page is open. */

const PREFIX = "racenight:";
/** @type {Map<string, any>} */
const unsaved = new Map();

/** Whether what is saved will outlast the page. */
export function canStore() {
  try {
    localStorage.setItem(`${PREFIX}probe`, "0".repeat(100));
    localStorage.removeItem(`${PREFIX}probe`);
    return true;
  } catch {
    return false;
  }
}

/**
 * @template Value
 * @param {string} key
 * @param {Value} fallback
 * @returns {Value}
 */
export function loadPreference(key, fallback) {
  if (unsaved.has(key)) return unsaved.get(key) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value any JSON, or null to forget
 */
export function savePreference(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
