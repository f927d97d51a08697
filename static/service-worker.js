/**
 * Shows notifications, for the server and for pages, and a plain page when there is no network.
 *
 * It keeps no copy of any page or file, so it cannot serve a stale build. It imports nothing, since
 * not every browser takes a module as a service worker.
 */

/** @typedef {{title: string, room: string, body?: string, time?: number}} Message */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The server puts templates/offline.html here. */
const offlinePage = "OFFLINE_PAGE";
const OFFLINE_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
};

const SAME_MOVE_MS = 60_000;

/** @param {string} path */
const siteUrl = (path) => new URL(path, worker.registration.scope).href;

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(bypassForFiles(event));
});

// With this, the request for a page leaves while the worker is still waking.
worker.addEventListener("activate", (event) =>
  event.waitUntil(worker.registration.navigationPreload?.enable()),
);

worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(fetchPage(event));
});

worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

/** A page's messages are handled in turn, so that none closes a notification yet to be shown. */
let pagesMessages = Promise.resolve();
worker.addEventListener("message", (event) => {
  const handle = () => (event.data.title ? show(event.data, Date.now()) : dismiss(event.data.room));
  pagesMessages = pagesMessages.then(handle, handle);
  event.waitUntil(pagesMessages);
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openRoom(event.notification.tag));
});

/**
 * Where the browser can, have it fetch a page's many files without asking this worker about each.
 * @param {ExtendableEvent & {addRoutes?: (rules: object[]) => Promise<void>}} installation
 */
async function bypassForFiles(installation) {
  const rules = ["cors", "no-cors", "same-origin"].map((requestMode) => ({
    condition: { requestMode },
    source: "network",
  }));
  // Otherwise a browser that rejects these rules would not install the worker at all.
  await installation.addRoutes?.(rules).catch(() => {});
}

/** @param {FetchEvent} event */
async function fetchPage({ request, preloadResponse }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    return new Response(offlinePage, { status: 503, headers: OFFLINE_HEADERS });
  }
}

/**
 * A room has one notification at a time, tagged with its code.
 * @param {Message} message
 * @param {number} [fromPageAt]
 */
async function show({ title, body, room, time }, fromPageAt = 0) {
  const [shown] = await worker.registration.getNotifications({ tag: room });
  const options = {
    body,
    tag: room,
    timestamp: time,
    data: { fromPageAt },
    icon: siteUrl("icons/small.png"),
    badge: siteUrl("icons/badge.png"),
    // A hidden page may just have told of the same move, and one sound is enough.
    renotify: Date.now() - (shown?.data?.fromPageAt ?? 0) > SAME_MOVE_MS,
  };
  await worker.registration.showNotification(title, options);
}

/** @param {string} code */
async function dismiss(code) {
  for (const shown of await worker.registration.getNotifications({ tag: code })) shown.close();
}

/** @param {string} code */
async function openRoom(code) {
  const link = siteUrl(`r/${code}`);
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find(({ url }) => url.split(/[?#]/)[0] === link);
  await (open ? open.focus() : worker.clients.openWindow(link));
}
