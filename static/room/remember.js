/** Notes in this browser who it is in the room, and lists the room on the home page. */

import { rememberRoom } from "../lib/recent.js";
import { rememberMembership, rememberSeatedName } from "./net/identity.js";
import { page } from "./page-data.js";
import { isHost, ownName } from "./selectors.js";

/** @param {import("./net/connection.js").Connection} connection */
export function rememberVisit(connection) {
  let listed = "";
  connection.subscribe(() => {
    const { state } = connection;
    const member = isHost(state) || ownName(state) !== null;
    rememberSeatedName(page.code, state.seat === null ? null : ownName(state));
    rememberMembership(page.code, member);
    const { game, seats: players, replay } = state.room;
    const room = { id: page.code, game, players, replay };
    if (!member || JSON.stringify(room) === listed) return;
    listed = JSON.stringify(room);
    rememberRoom(room);
  });
  connection.watchLink(() => connection.ended && rememberSeatedName(page.code, null));
}
