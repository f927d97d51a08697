/**
 * Opens the room's WebSocket while the rest of the page is still loading. Over https the handshakes
 * take three round trips, which would otherwise begin only after the last module had arrived.
 */

import { socketUrl } from "../../lib/urls.js";
import { page } from "../page-data.js";

export const earlySocket = new WebSocket(socketUrl(page.code));
