/** Registering the service worker. Plain http has none, and nor have some private windows. */

import { siteUrl } from "./urls.js";

/** @returns {Promise<ServiceWorkerRegistration | undefined>} once the worker is active */
export async function registerServiceWorker() {
  try {
    await navigator.serviceWorker.register(siteUrl("service-worker.js"));
    return await navigator.serviceWorker.ready;
  } catch {
    return undefined;
  }
}
