/** Colyseus, which saves nothing. The public view is its synchronised state, a leaf to an entry. */

import { Room, Server } from "@colyseus/core";
import { Encoder, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { applyPatch, RECORDS } from "./records.js";

Encoder.BUFFER_SIZE = 64 * 1024;
const State = schema({ moves: "number", leaves: { map: "string" } });

/**
 * @param {any} value
 * @param {string} path
 * @returns {[string, string][]}
 */
function leavesOf(value, path = "") {
  const plain = Array.isArray(value) && value.every((item) => typeof item !== "object");
  if (value === null || typeof value !== "object" || plain) return [[path, JSON.stringify(value)]];
  return Object.entries(value).flatMap(([key, item]) => leavesOf(item, `${path}/${key}`));
}

/**
 * What each step does to the leaves, worked out beforehand so that it is not charged to Colyseus.
 * @param {import("./records.js").GameRecord} record
 */
function leafChanges(record) {
  const view = structuredClone(record.start.view);
  const states = [new Map(leavesOf(view))];
  for (const step of record.steps.slice(0, -1)) {
    applyPatch(view, step.view);
    states.push(new Map(leavesOf(view)));
  }
  const changes = states.map((before, index) => {
    const after = states[(index + 1) % states.length];
    const set = [...after].filter(([key, value]) => before.get(key) !== value);
    return { set, gone: [...before.keys()].filter((key) => !after.has(key)) };
  });
  return { first: states[0], changes };
}

/** @param {import("./records.js").GameRecord} record */
function standIn(record) {
  const { first, changes } = leafChanges(record);
  return class extends Room {
    onCreate() {
      this.patchRate = null;
      this.state = new State({ moves: 0 });
      for (const [key, value] of first) this.state.leaves.set(key, value);
      this.onMessage("act", () => this.act());
    }

    act() {
      const index = this.state.moves++ % changes.length;
      for (const [key, value] of changes[index].set) this.state.leaves.set(key, value);
      for (const key of changes[index].gone) this.state.leaves.delete(key);
      for (const [seat, patch] of record.steps[index].private.entries()) {
        if (patch.length > 0) this.clients[seat].send("me", patch);
      }
      this.broadcastPatch();
    }
  };
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
for (const record of RECORDS) server.define(record.game, standIn(record));
await server.listen(Number(process.argv[2]), "127.0.0.1");
