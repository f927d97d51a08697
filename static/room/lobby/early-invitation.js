/** Fits the server's invitation to what this browser remembers, while the page is still loading. */

import { loadPreference } from "../../lib/preferences.js";
import { cameBySeatLink, seatedName } from "../net/identity.js";
import { byId, page } from "../page-data.js";

export const invitation = byId("invitation");
const input = /** @type {HTMLInputElement} */ (invitation.querySelector("input"));
const lastName = loadPreference("name", "");

if (cameBySeatLink() || seatedName(page.code)) invitation.hidden = true;
if (lastName && !input.value) {
  input.value = lastName;
  // With the name filled in, a phone's keyboard would only be in the way.
  invitation.querySelector("button")?.focus();
}
