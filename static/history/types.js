/** A room's history, as docs/protocol.md describes it. This file holds only types. */

/** @import {CupEntry, Member, Prediction} from "../room/net/protocol.js" */

/**
 * @typedef {object} PastGame
 * @property {string} replay
 * @property {string} game
 * @property {number} ended
 * @property {boolean} stopped
 * @property {(Member & {place: number | null, points: number})[]} players by seat
 * @property {Prediction[]} predictions
 */

/** @typedef {{id: string, against: string, won: number, tied: number, lost: number}} HeadToHead */

/**
 * @typedef {object} History
 * @property {CupEntry[]} cup
 * @property {{until: number, cup: CupEntry[]} | null} tonight
 * @property {PastGame[][]} evenings oldest first
 * @property {string[]} other_replays
 * @property {HeadToHead[]} head_to_head
 */

export {};
