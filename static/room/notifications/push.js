/** Subscribing to Web Push. A browser has one subscription, for all its rooms and players. */

import { errorMessage } from "../../lib/errors.js";
import { gettext, language } from "../../lib/i18n.js";
import { loadPreference, savePreference } from "../../lib/preferences.js";
import { recent } from "../../lib/recent.js";
import { registerServiceWorker } from "../../lib/service-worker.js";
import { toast } from "../../lib/toast.js";
import { loadLocalTokens } from "../net/identity.js";
import { Refusal } from "../net/outbox.js";
import { postJson } from "../net/post.js";
import { page } from "../page-data.js";

/** @param {{explain: boolean}} options whether to tell the player of a failure */
export async function subscribe({ explain }) {
  const registration = await registerServiceWorker();
  if (!page.push) return;
  try {
    if (!registration) throw new Error("No service worker");
    const { key } = await postJson("api/push/key");
    await sendToRooms(await subscriptionFor(registration.pushManager, key));
  } catch (error) {
    const reason =
      error instanceof Refusal
        ? errorMessage(error)
        : gettext("Your browser could not reach its push service.");
    const effect = gettext("For now, you are notified only while this page is open.");
    if (explain) toast(`${reason} ${effect}`, "bad");
  }
}

/** The server forgets the subscription when the push service next says that it is gone. */
export async function unsubscribe() {
  const registration = await registerServiceWorker();
  await (await registration?.pushManager?.getSubscription())?.unsubscribe();
}

/**
 * @param {PushManager} manager
 * @param {string} key
 */
async function subscriptionFor(manager, key) {
  const options = { userVisibleOnly: true, applicationServerKey: key };
  try {
    return await manager.subscribe(options);
  } catch (error) {
    // This means that it has one for another key: the server's store was replaced.
    if (/** @type {Error} */ (error).name !== "InvalidStateError") throw error;
    await (await manager.getSubscription())?.unsubscribe();
    return manager.subscribe(options);
  }
}

/**
 * A new subscription or language goes to this device's other rooms too, which may not be opened for days.
 * @param {PushSubscription} subscription
 */
async function sendToRooms(subscription) {
  const current = `${language} ${subscription.endpoint}`;
  const isNew = current !== loadPreference("push-endpoint", "");
  const codes = isNew ? [page.code, ...recent("rooms").map(({ id }) => id)] : [page.code];
  const rooms = Object.fromEntries(codes.map((code) => [code, loadLocalTokens(code)]));
  await postJson("api/push/subscriptions", { subscription, rooms });
  savePreference("push-endpoint", current);
}
