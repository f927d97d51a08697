/** node crowd.js PORT CODE: a crowd returns to a game, then some of it chats. */

import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const [port, code] = process.argv.slice(2);
const SPECTATORS = 1500;
const ARRIVAL_MS = 2500;
const SPEAKERS = 200;
const CHAT_MS = 2000;

/** @returns {Promise<WebSocket>} once it has the room's state */
function arrive() {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws/${code}`, { perMessageDeflate: false });
  socket.on("open", () => socket.send(JSON.stringify({ type: "hello", patches: true })));
  return new Promise((resolve) => {
    socket.on("message", (data) => data.includes('"type":"state"') && resolve(socket));
  });
}

/**
 * Send a line, and like the page, send it again after a second if it is to be retried.
 * @param {WebSocket} socket
 */
function say(socket) {
  const send = () => socket.send(JSON.stringify({ id: "line", type: "chat", text: "Go, Red!" }));
  send();
  return new Promise((resolve) => {
    socket.on("message", (data) => {
      if (data.includes('"type":"ack"')) resolve(null);
      if (data.includes('"retry":true')) setTimeout(send, 1000);
    });
  });
}

/**
 * Start some work evenly over a time, and print how many seconds all of it took.
 * @type {<T>(count: number, ms: number, work: (n: number) => Promise<T>) => Promise<T[]>}
 */
async function spread(count, ms, work) {
  const started = performance.now();
  const done = await Promise.all(
    Array.from({ length: count }, (_, n) => sleep((ms * n) / count).then(() => work(n))),
  );
  process.stdout.write(`${(performance.now() - started) / 1000}\n`);
  return done;
}

const crowd = await spread(SPECTATORS, ARRIVAL_MS, arrive);
await spread(SPEAKERS, CHAT_MS, (n) => say(crowd[n]));
process.exit(0);
