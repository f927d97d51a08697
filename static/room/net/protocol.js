/** The shapes of docs/protocol.md, as the pages use them. This file holds only types. */

/** @typedef {{id: string, name: string}} Member */
/** @typedef {Member & {bot: string | null, autopilot: boolean, colour: string}} Seat */

/** @typedef {Member & {points: number, places: number[], games: number, wins: number, predictions: number}} CupEntry */
/** @typedef {Member & {seat: number, place: number, points: number}} Prediction until the results, only the member */
/** @typedef {{seat: number | null, count: number, names: string[]}} Cheer */
/** @typedef {{id: number, member: string, same_as: string | null}} SeatRequest */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {"lobby" | "playing" | "finished"} status
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {Seat[]} seats
 * @property {Member[]} watchers
 * @property {SeatRequest[]} seat_requests
 * @property {string[]} muted
 * @property {string | null} host
 * @property {string | null} owner
 * @property {boolean} slow played over days
 * @property {number} timer
 * @property {(number | null)[]} deadlines
 * @property {number[]} unready
 * @property {number | null} opens_at
 * @property {"relaxed" | "normal" | "fast"} speed
 * @property {boolean} hints
 * @property {boolean} locked
 * @property {boolean} paused
 * @property {boolean} stopped
 * @property {string | null} fault
 * @property {number} games_started
 * @property {string[]} replays
 * @property {string | null} replay that of the game just finished
 * @property {import("../../table/contract.js").Award[]} awards
 * @property {CupEntry[]} cup
 * @property {{until: number, cup: CupEntry[]} | null} tonight
 * @property {{open: boolean, barred: string[], made: Prediction[]} | null} predictions
 * @property {string[] | null} rotation in the lobby, who wants to play, with the best claim first
 * @property {Series | null} series
 */

/**
 * @typedef {object} Series
 * @property {number} races
 * @property {number} race the one that is next, under way or just finished
 * @property {number} played
 * @property {(Member & {place: number, total: number, places: (number | null)[]})[]} standings
 */

/**
 * @typedef {object} State
 * @property {number} version
 * @property {string} revision
 * @property {Room} room
 * @property {string | null} you
 * @property {number | null} seat
 * @property {any} view
 * @property {import("../../table/contract.js").Prompt | null} prompt
 * @property {boolean} sealed
 * @property {string | null} answered the id of the prompt that the sealed choice answered
 * @property {object | null} order one's own standing order
 * @property {number | null} prediction the seat that this watcher has picked to win
 * @property {Seen | null} seen how far one has followed a slow room
 * @property {string[]} [local] on a shared device, the members who play on it. The page adds this.
 */

/** @typedef {{game: number, event: number, chat: number, ended: boolean}} Seen */

/** @typedef {{n: number, name: string | null, member?: string, text?: string, notice?: string, other?: string, same_person?: boolean}} ChatLine */
/** @typedef {{online: string[], watching: number}} Presence */

/**
 * What came with a change of state. With `fullState`, it replaces all that came before. On a
 * shared device, `hand` says that a player's secrets have just left the state, or entered it.
 * @typedef {{events: import("../../table/contract.js").GameEvent[], chat: ChatLine[], fullState: boolean,
 *   hand?: "covered" | "uncovered"}} Update
 */

/**
 * @typedef {object} Option
 * @property {string} label
 * @property {string} help
 * @property {"choice" | "flag" | "seat_order"} kind
 * @property {any} default
 * @property {any[]} choices
 * @property {string[]} choice_labels
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {string} summary
 * @property {number} minutes
 * @property {boolean} has_lesson
 * @property {number} min_players
 * @property {number} max_players
 * @property {string[]} colours those that players may choose, if any
 * @property {Record<string, Option>} options
 * @property {Record<string, {label: string, description: string, options: Record<string, any>, series: number}>} presets
 * @property {string} series_summary
 * @property {string} prediction_summary
 * @property {"points" | "money"} series_unit
 */

export {};
