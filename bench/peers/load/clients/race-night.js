/** Race Night's real games, played at random, with patches as the browser asks. */

import WebSocket from "ws";
import { Arrivals, inBatches, PLAYERS } from "../table.js";

let seed = 1;
let commands = 0;

/** @param {number} bound */
function below(bound) {
  seed = (seed * 48271) % 2147483647;
  return seed % bound;
}

class Client {
  /** @type {{id: string, actions: object[]} | null} */
  prompt = null;
  bytes = 0;
  onUpdate = () => {};
  #answered = () => {};

  /**
   * @param {string} url
   * @param {string} [token]
   * @returns {Promise<this>}
   */
  connect(url, token) {
    this.socket = new WebSocket(url, { perMessageDeflate: false });
    this.socket.on("open", () => this.send({ type: "hello", token, patches: true }));
    this.socket.on("message", (data) => this.#receive(data.toString()));
    this.socket.on("close", (code) => {
      throw new Error(`A socket was closed with code ${code}`);
    });
    return new Promise((resolve) => {
      this.onUpdate = () => resolve(this);
    });
  }

  /** @param {object} frame */
  send(frame) {
    this.socket?.send(JSON.stringify(frame));
  }

  /**
   * @param {object} command
   * @returns {Promise<void>}
   */
  do(command) {
    this.send({ id: `command-${commands++}`, ...command });
    return new Promise((resolve) => {
      this.#answered = resolve;
    });
  }

  /** @param {string} text */
  #receive(text) {
    this.bytes += Buffer.byteLength(text);
    const frame = JSON.parse(text);
    if (frame.type === "error") throw new Error(text);
    if (frame.type === "ack") this.#answered();
    if (frame.type !== "state" && frame.type !== "patch") return;
    if (frame.type === "state") this.prompt = frame.prompt;
    for (const [path, value] of frame.ops ?? []) {
      if (path[0] === "prompt") this.prompt = value;
    }
    this.onUpdate();
  }
}

/** @type {import("../table.js").OpenTable} */
export async function openTable({ port, game, spectators, slowest }) {
  const request = { method: "POST", body: JSON.stringify({ game }) };
  const room = await (await fetch(`http://127.0.0.1:${port}/api/rooms`, request)).json();
  const url = `ws://127.0.0.1:${port}/ws/${room.code}`;
  const connect = (/** @type {number} */ n) =>
    new Client().connect(url, n ? undefined : room.token);
  const clients = await inBatches(PLAYERS + spectators, connect, 50);
  const players = clients.slice(0, PLAYERS);
  const arrivals = new Arrivals();
  for (const client of clients) client.onUpdate = () => arrivals.arrived();

  /**
   * @param {Client} client
   * @param {object} command
   */
  async function change(client, command) {
    await Promise.all([arrivals.expect(clients.length), client.do(command)]);
  }

  for (const [seat, player] of players.entries()) {
    await change(player, { type: "join", name: `Player ${seat + 1}` });
  }
  await change(players[0], { type: "start" });
  return {
    spectatorBytes: () => clients[clients.length - 1].bytes,
    async prepare() {
      if (players.some((player) => player.prompt)) return;
      if (slowest) throw new Error("The long game ended too soon");
      await change(players[0], { type: "rematch" });
      await change(players[0], { type: "start" });
    },
    async move() {
      const player = players.find((candidate) => candidate.prompt);
      if (!player?.prompt) throw new Error("Nobody is waited for");
      const { id, actions } = player.prompt;
      const action = actions[slowest ? 0 : below(actions.length)];
      await change(player, { type: "act", prompt: id, action });
    },
  };
}
