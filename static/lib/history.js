/** The tab's history: state that outlasts a reload, and the Back button for what lies over the page. */

/** @type {(() => void)[]} what Back would close, the topmost last */
const closers = [];
/** Back forgets what was added to the overlay's entry, so it is kept here too. @type {Record<string, unknown>} */
let state = history.state ?? {};

/**
 * Keep these values with the page's history entry.
 * @param {Record<string, unknown>} changes
 */
export function updateHistoryState(changes) {
  state = { ...state, ...changes };
  history.replaceState(state, "");
}

/**
 * Have Back close something, rather than leave the page.
 * @param {() => void} close
 * @returns {() => void} to be called once it has closed, by whatever means
 */
export function closeOnBack(close) {
  closers.push(close);
  addOverlayEntry();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  };
}

/**
 * The same, for something that stays on the page, and opens and closes many times.
 * @param {() => void} close
 * @returns {(open: boolean) => void} to be told whether it is open
 */
export function createBackCloser(close) {
  /** @type {(() => void) | undefined} */
  let release;
  return (open) => {
    if (!open) release?.();
    release = open ? (release ?? closeOnBack(close)) : undefined;
  };
}

/** One entry serves every overlay. It stays when they close: going back could cancel a navigation. */
function addOverlayEntry() {
  if (state.entry === "overlay") return;
  updateHistoryState({ entry: "page" });
  history.pushState(null, "");
  updateHistoryState({ entry: "overlay" });
}

addEventListener("popstate", ({ state: reached }) => {
  const wentBack = state.entry === "overlay" && reached?.entry === "page";
  updateHistoryState({ entry: reached?.entry });
  if (!wentBack) return;
  const close = closers.pop();
  if (!close) return history.back();
  close();
  if (closers.length) addOverlayEntry();
});
