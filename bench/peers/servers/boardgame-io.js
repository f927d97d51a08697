/** boardgame.io on its in-memory store, with undo off, which is its cheapest setting. */

import core from "boardgame.io/dist/cjs/core.js";
import server from "boardgame.io/dist/cjs/server.js";
import { applyPatch, RECORDS } from "./records.js";

/** @param {import("./records.js").GameRecord} record */
function standIn(record) {
  const setup = () => ({ step: 0, ...structuredClone(record.start), events: undefined });
  /** @param {{G: any}} context */
  const move = ({ G }) => {
    if (G.step + 1 === record.steps.length) return setup();
    const step = record.steps[G.step++];
    applyPatch(G.view, step.view);
    for (const [seat, patch] of step.private.entries()) applyPatch(G.private[seat], patch);
  };
  return {
    name: record.game,
    setup,
    disableUndo: true,
    turn: { activePlayers: core.ActivePlayers.ALL },
    moves: { act: { move, client: false, ignoreStaleStateID: true } },
    /** @param {{G: any, playerID: string | null}} context */
    playerView: ({ G, playerID }) => ({ ...G.view, me: playerID ? G.private[playerID] : null }),
  };
}

const address = { host: "127.0.0.1", port: Number(process.argv[2]) };
await server.Server({ games: RECORDS.map(standIn), origins: false }).run({ port: address });
