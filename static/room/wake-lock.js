/** Keeping the screen on, for as long as the page needs it. */

/**
 * The lock ends when the page is hidden, Safari grants it only on a press, and plain http has none.
 * @param {() => void} [onRefusal] called whenever the browser will not keep the screen on
 * @returns {(wanted: boolean) => void} says whether the screen should stay on
 */
export function createWakeLock(onRefusal) {
  let wanted = false;
  /** @type {Promise<WakeLockSentinel | undefined>} */
  let held = Promise.resolve(undefined);

  function update() {
    held = held
      .then(async (lock) => {
        if (!wanted) return void (await lock?.release());
        if (lock && !lock.released) return lock;
        return document.hidden ? undefined : navigator.wakeLock.request();
      })
      .catch(() => void onRefusal?.());
  }

  document.addEventListener("visibilitychange", update);
  addEventListener("pointerup", update);
  return (on) => {
    if (on === wanted) return;
    wanted = on;
    update();
  };
}
