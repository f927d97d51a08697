/** Keeps a player subscribed to Web Push, and offers it to one who is about to wait for days. */

import { loadPart } from "../../lib/late-parts.js";
import { notificationsOn } from "./permission.js";

/** @param {import("../net/connection.js").Connection} connection */
export function runNotifications(connection) {
  let subscribedSeats = "";
  let offered = false;
  connection.subscribe(() => {
    const { room, seat, prompt } = connection.state;
    if (seat === null) return;
    // A new seat may be that of somebody else on this device.
    const seats = room.seats.map(({ id }) => id).join();
    if (seats !== subscribedSeats && notificationsOn())
      loadPart(import("./push.js")).then(({ subscribe }) => subscribe({ explain: room.slow }));
    subscribedSeats = seats;
    if (offered || !room.slow || prompt || room.status === "finished") return;
    offered = true;
    loadPart(import("./offer.js")).then(({ offerNotifications }) => offerNotifications());
  });
}
