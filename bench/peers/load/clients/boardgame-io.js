/** boardgame.io's wire protocol, without its client's own reducer, which would only slow the load. */

import { io } from "socket.io-client";
import { Arrivals, inBatches, PLAYERS, stepsOf } from "../table.js";

let matches = 0;

/** @type {import("../table.js").OpenTable} */
export async function openTable({ port, game, spectators }) {
  const match = `match-${process.pid}-${matches++}`;
  const arrivals = new Arrivals();
  const steps = stepsOf(game);
  let [stateId, bytes] = [0, 0];

  /** @param {number} n */
  async function connect(n) {
    const options = { transports: ["websocket"], forceNew: true, reconnection: false };
    const socket = io(`http://127.0.0.1:${port}/${game}`, options);
    socket.on("update", () => arrivals.arrived());
    socket.on("disconnect", (reason) => {
      throw new Error(`A socket was closed: ${reason}`);
    });
    socket.emit("sync", match, n < PLAYERS ? String(n) : null, undefined, PLAYERS);
    await new Promise((resolve) => socket.once("sync", resolve));
    return socket;
  }

  const first = await connect(0);
  const sockets = [
    first,
    ...(await inBatches(PLAYERS + spectators - 1, (n) => connect(n + 1), 50)),
  ];
  sockets[sockets.length - 1].io.engine.on("data", (text) => {
    bytes += Buffer.byteLength(text);
  });
  return {
    spectatorBytes: () => bytes,
    move() {
      const { seat, action } = steps.next().value;
      const payload = { type: "act", args: [action], playerID: String(seat) };
      sockets[seat].emit("update", { type: "MAKE_MOVE", payload }, stateId++, match, String(seat));
      return arrivals.expect(sockets.length);
    },
  };
}
