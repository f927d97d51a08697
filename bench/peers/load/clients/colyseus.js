/** Colyseus, through its own client. */

import { Client } from "colyseus.js";
import { Arrivals, inBatches, PLAYERS, stepsOf } from "../table.js";

/** @type {import("../table.js").OpenTable} */
export async function openTable({ port, game, spectators }) {
  const client = new Client(`ws://127.0.0.1:${port}`);
  const arrivals = new Arrivals();
  const steps = stepsOf(game);
  let bytes = 0;

  /** @param {Promise<any>} joining */
  async function enter(joining) {
    const room = await joining;
    room.onMessage("me", () => {});
    await new Promise((resolve) => room.onStateChange.once(resolve));
    return room;
  }

  const first = await enter(client.create(game));
  const join = () => enter(client.joinById(first.roomId));
  const players = [first, ...(await inBatches(PLAYERS - 1, join, 1))];
  const rooms = [...players, ...(await inBatches(spectators, join, 50))];
  for (const room of rooms) room.onStateChange(() => arrivals.arrived());
  rooms[rooms.length - 1].connection.transport.ws.on("message", (/** @type {Buffer} */ data) => {
    bytes += data.byteLength;
  });
  return {
    spectatorBytes: () => bytes,
    move() {
      const { seat, action } = steps.next().value;
      players[seat].send("act", action);
      return arrivals.expect(rooms.length);
    },
  };
}
