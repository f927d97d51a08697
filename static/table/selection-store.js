/** Keeps a half-made choice across a reload. It is kept for this tab alone, since it may be secret. */

const KEY = "racenight:selection";

/** @param {() => string} [scope] names the room, game and seat; without it nothing is kept */
export function createSelectionStore(scope) {
  return {
    /** @type {import("./contract.js").TableHost["saveSelection"]} */
    save(decision, value) {
      try {
        if (scope) sessionStorage.setItem(KEY, JSON.stringify({ scope: scope(), decision, value }));
      } catch {
        // Where storage is barred or full, a reload costs the choice.
      }
    },

    /** @type {import("./contract.js").TableHost["loadSelection"]} */
    load(decision) {
      try {
        const saved = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
        return saved.scope === scope?.() && saved.decision === decision ? saved.value : undefined;
      } catch {
        return undefined;
      }
    },
  };
}
