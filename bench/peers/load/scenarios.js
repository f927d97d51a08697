/** The loads, the same for every server. Each is bounded, and returns its figures. */

import { setTimeout as sleep } from "node:timers/promises";
import { cpuSeconds, percentile, residentKilobytes } from "./meter.js";
import { inBatches, PLAYERS } from "./table.js";

/**
 * @typedef {import("./table.js").Table} Table
 * @typedef {object} Plan
 * @property {import("./table.js").OpenTable} openTable
 * @property {number} port
 * @property {number} pid
 * @property {number | null} redisPid
 * @property {string[]} games taken in turn
 * @property {number} rooms
 * @property {number} spectators in each room
 * @property {number} warmUp seconds
 * @property {number} seconds
 * @property {number} moves in each room, where they are counted
 * @property {number} rate moves a second, where they are paced
 */

const MOVES_IN_FLIGHT = 30;
/** Random games of four take about 150 to 300 moves. */
const LONGEST_GAME = 300;

/**
 * @param {Plan} plan
 * @param {boolean} [slowest]
 */
function openTables({ openTable, port, games, rooms, spectators }, slowest = false) {
  const open = (/** @type {number} */ n) =>
    openTable({ port, game: games[n % games.length], spectators, slowest });
  return inBatches(rooms, open, 10);
}

/** @param {Table} table */
async function timedMove(table) {
  await table.prepare?.();
  const start = performance.now();
  await table.move();
  return performance.now() - start;
}

/**
 * Keep the server saturated, the rooms taking turns, for as long as `goOn` says.
 * @param {Plan} plan
 * @param {Table[]} tables
 * @param {(moves: number) => boolean} goOn
 */
async function flatOut(plan, tables, goOn) {
  const idle = [...tables];
  const bytes = () => tables.reduce((sum, table) => sum + table.spectatorBytes(), 0);
  const before = [cpuSeconds(plan.pid), cpuSeconds(plan.redisPid), bytes()];
  let moves = 0;
  const drive = async () => {
    for (let table = idle.shift(); table && goOn(moves); table = idle.shift()) {
      moves++;
      await timedMove(table);
      idle.push(table);
    }
  };
  await Promise.all(Array.from({ length: MOVES_IN_FLIGHT }, drive));
  return {
    movesPerCpuSecond: moves / (cpuSeconds(plan.pid) - before[0]),
    redisMicroseconds: (1e6 * (cpuSeconds(plan.redisPid) - before[1])) / moves,
    spectatorBytes: (bytes() - before[2]) / moves,
  };
}

/**
 * Moves on a fixed schedule, whatever the server's speed; a late room is charged for its lateness.
 * @param {Table[]} tables
 * @param {number} rate
 * @param {number} seconds
 */
async function paced(tables, rate, seconds) {
  /** @type {number[]} */
  const times = [];
  const latest = tables.map(() => Promise.resolve());
  const start = performance.now();
  for (let n = 0; n < rate * seconds; n++) {
    const early = start + (1000 * n) / rate - performance.now();
    if (early > 0) await sleep(early);
    const [index, due] = [n % tables.length, performance.now()];
    latest[index] = latest[index].then(async () => {
      const waited = performance.now() - due;
      times.push(waited + (await timedMove(tables[index])));
    });
  }
  await Promise.all(latest);
  return { median: percentile(times, 0.5), p99: percentile(times, 0.99), moves: times.length };
}

/** @param {number} seconds */
function until(seconds) {
  const end = performance.now() + 1000 * seconds;
  return () => performance.now() < end;
}

/**
 * @param {Plan} plan
 * @param {Table[]} tables
 * @param {number} each
 */
const play = (plan, tables, each) => flatOut(plan, tables, (moves) => moves < each * tables.length);

/**
 * The warm-up leaves the rooms spread evenly over a game, so that every part of it counts alike.
 * @param {Plan} plan
 */
export async function throughput(plan) {
  const tables = await openTables(plan);
  await Promise.all(
    tables.map(async (table, n) => {
      for (let move = 0; move < (LONGEST_GAME * n) / tables.length; move++) await timedMove(table);
    }),
  );
  await flatOut(plan, tables, until(plan.warmUp));
  return play(plan, tables, plan.moves);
}

/**
 * The first moves of each room's game, after a warm-up in other rooms.
 * @param {Plan} plan
 */
export async function openings(plan) {
  await warmUpElsewhere(plan);
  return play(plan, await openTables(plan), plan.moves);
}

/** @param {Plan} plan */
async function warmUpElsewhere(plan) {
  await flatOut(plan, await openTables({ ...plan, rooms: MOVES_IN_FLIGHT }), until(plan.warmUp));
}

/** @param {Plan} plan */
export async function latency(plan) {
  const tables = await openTables(plan);
  await flatOut(plan, tables, until(plan.warmUp));
  return paced(tables, plan.rate, plan.seconds);
}

/** @param {Plan} plan */
export async function idleMemory(plan) {
  await openTables({ ...plan, rooms: plan.games.length });
  const before = residentKilobytes(plan.pid);
  await openTables(plan);
  await sleep(1000 * plan.seconds);
  const sockets = plan.rooms * (PLAYERS + plan.spectators);
  return { kilobytesPerSocket: (residentKilobytes(plan.pid) - before) / sockets };
}

/**
 * Moves 1 to 100 of a long game against moves 301 to 400, after a warm-up in other rooms.
 * @param {Plan} plan
 */
export async function longGame(plan) {
  await warmUpElsewhere(plan);
  const tables = await openTables(plan, true);
  const early = await play(plan, tables, 100);
  await play(plan, tables, 200);
  const late = await play(plan, tables, 100);
  return { lateToEarly: early.movesPerCpuSecond / late.movesPerCpuSecond };
}

/**
 * A room grows until its receipts and its game's state are full, so the warm-up is counted in moves.
 * @param {Plan} plan
 */
export async function soak(plan) {
  const tables = await openTables(plan);
  await play(plan, tables, plan.moves);
  const started = Date.now() / 1000;
  const megabytes = [residentKilobytes(plan.pid) / 1024];
  const sample = () => megabytes.push(residentKilobytes(plan.pid) / 1024);
  const sampling = setInterval(sample, 200 * plan.seconds);
  const figures = await paced(tables, plan.rate, plan.seconds);
  clearInterval(sampling);
  sample();
  return { ...figures, started, ended: Date.now() / 1000, megabytes };
}
