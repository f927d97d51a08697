/** Links that other people can open. One to `localhost` would lead them to their own machine. */

import { fetchOk } from "../../lib/loading.js";
import { siteUrl } from "../../lib/urls.js";
import { page } from "../page-data.js";

const THIS_MACHINE = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/**
 * @typedef {object} Reach
 * @property {string[]} links to this room, the likeliest first
 * @property {"anywhere" | "network" | "here"} from where they can be opened
 */

/** @returns {Promise<Reach>} */
export async function roomLinks() {
  const own = new URL(siteUrl(`r/${page.code}`));
  if (!THIS_MACHINE.test(own.hostname)) return { links: [own.href], from: "anywhere" };
  /** @type {{origins: string[]}} */
  const { origins } = await fetchOk("api/network")
    .then((response) => response.json())
    .catch(() => ({ origins: [] }));
  if (!origins.length) return { links: [own.href], from: "here" };
  return { links: origins.map((origin) => origin + own.pathname), from: "network" };
}

/** @param {string} link */
export const qrUrl = (link) => siteUrl(`r/${page.code}/qr.svg?link=${encodeURIComponent(link)}`);

/**
 * A QR code as a data URL, or null. The link is posted, since its token must be in no address.
 * @param {string} link
 */
export async function privateQrUrl(link) {
  const request = { method: "POST", body: link };
  const answer = await fetch(siteUrl(`r/${page.code}/qr.svg`), request).catch(() => null);
  return answer?.ok ? `data:image/svg+xml,${encodeURIComponent(await answer.text())}` : null;
}
