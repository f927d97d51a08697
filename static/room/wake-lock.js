/** Keeping the screen on, for as long as the page needs it. */

/**
 * The lock ends when the page is hidden, and Safari grants it only on a press.
 * @returns {(wanted: boolean) => void} says whether the screen should stay on
 */
export function createWakeLock() {
  let wanted = false;
  /** @type {Promise<WakeLockSentinel | undefined>} */
  let held = Promise.resolve(undefined);

  function update() {
    held = held
      .then(async (lock) => {
        if (!wanted) return void (await lock?.release());
        if (lock && !lock.released) return lock;
        return document.hidden ? undefined : navigator.wakeLock?.request();
      })
      .catch(() => undefined);
  }

  document.addEventListener("visibilitychange", update);
  addEventListener("pointerup", update);
  return (on) => {
    if (on === wanted) return;
    wanted = on;
    update();
  };
}
