/** Registering the service worker. Plain http has none, and nor have some private windows. */

import { siteUrl } from "./urls.js";

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registered;

/** Resolves once the worker is active. */
export function registerServiceWorker() {
  registered ??= register();
  return registered;
}

async function register() {
  try {
    await navigator.serviceWorker.register(siteUrl("service-worker.js"));
    return await navigator.serviceWorker.ready;
  } catch {
    return undefined;
  }
}
