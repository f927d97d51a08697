/** This browser's copy of a room, kept in step with the server's. */

import { applyPatch } from "../../lib/patches.js";
import { socketUrl } from "../../lib/urls.js";
import { Outbox } from "./outbox.js";
import { Socket, TURNED_AWAY } from "./socket.js";

/** @import {ChatLine, Update, Presence, State} from "./protocol.js" */
/** @import {SharedDevice} from "../device/shared-device.js" */
/** @typedef {{load: () => string | null, save: (token: string) => void}} TokenStore */

/** The close codes that mean "do not come back", with the cause if the error before them is lost. */
const FINAL = new Map([
  [4403, "foreign_origin"],
  [4404, "no_such_room"],
  [4410, "removed"],
  [4500, "room_damaged"],
]);
const KEPT_EVENTS = 500;
const KEPT_CHAT_LINES = 100;
const CLOCK_JITTER_MS = 1000;
/** @type {Update} */
export const NO_UPDATE = { events: [], chat: [], fullState: false };

export class Connection {
  /** Set before any listener is called. @type {State} */
  state = /** @type {any} */ (null);
  /** The recent events of this game. @type {Update["events"]} */
  log = [];
  /** The recent lines of the chat. @type {ChatLine[]} */
  chat = [];
  /** Null until the server has said. @type {Presence | null} */
  presence = null;
  /** @type {"connecting" | "online" | "reconnecting" | "turned_away" | "cannot_save"} */
  link = "connecting";
  /** Why the connection is over for good. @type {string | null} */
  ended = null;
  /** @type {string | null} */
  token = null;
  serverBuild = "";
  /** Add to this browser's clock to get the server's. */
  clockOffset = 0;
  /** @type {((cheers: import("./protocol.js").Cheer[]) => unknown) | undefined} */
  onCheers;
  /** Set once several people share this device. @type {SharedDevice | null} */
  device = null;

  /** @type {Set<(update: Update) => void>} */
  #listeners = new Set();
  /** @type {Set<() => void>} */
  #linkListeners = new Set();
  /** @type {string | null} */
  #lastError = null;
  /** Whether this socket has had its first state. */
  #ready = false;
  #syncing = false;
  #tokens;
  #socket;
  #outbox;

  /**
   * @param {string} code
   * @param {TokenStore} [tokens] without it, this is a display: a stranger, and no watcher
   * @param {WebSocket} [earlySocket] one to this room, opened while the page was loading
   */
  constructor(code, tokens, earlySocket) {
    this.#tokens = tokens;
    this.#socket = new Socket(socketUrl(code), {
      opened: () => this.#sayHello(),
      received: (frame) => this.#receive(frame),
      lost: (closeCode) => this.#lose(closeCode),
    });
    this.#outbox = new Outbox(
      (frame) => this.#ready && this.#socket.send(frame),
      () => this.#socket.probe(),
    );
    addEventListener("storage", () => this.#hasStaleToken() && this.#reconnect());
    // The server sends no push message to somebody who is looking.
    document.addEventListener("visibilitychange", () =>
      this.#socket.send({ type: "visibility", hidden: document.hidden }),
    );
    this.#socket.open(earlySocket);
  }

  /** Whether every command has been answered. */
  get idle() {
    return this.device?.idle ?? this.#outbox.empty;
  }

  /**
   * @param {(update: Update) => void} listener called on each change of state, presence or clock
   * @returns {() => void} stops that
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    if (this.state) listener(NO_UPDATE);
    return () => this.#listeners.delete(listener);
  }

  /** @param {() => void} listener called when `link`, `ended`, `serverBuild` or `idle` may have changed */
  watchLink(listener) {
    this.#linkListeners.add(listener);
  }

  /**
   * Send a command for the game that is on the page now. If it arrives in a later one, it is refused.
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<any>} the ack; rejects with a `Refusal`
   */
  send(type, fields = {}) {
    const command = { game: this.state?.room.games_started, ...fields };
    return this.device?.send(type, command) ?? this.#outbox.post(type, command);
  }

  close() {
    this.#socket.end();
  }

  /**
   * Close the socket. The device takes the commands from now on, and calls `mirror`.
   * @param {SharedDevice} device
   */
  handOverTo(device) {
    this.close();
    this.device = device;
  }

  /**
   * Take these values from another connection, and tell the listeners.
   * @param {Partial<Connection>} values
   * @param {Update} [update] without one, it is the link that has changed
   */
  mirror(values, update) {
    Object.assign(this, values);
    if (update) this.#notify(update);
    else this.#setLink(this.link);
  }

  #sayHello() {
    this.token = this.#tokens?.load() ?? this.token;
    this.#lastError = null;
    const who = this.#tokens ? { token: this.token ?? undefined } : { display: true };
    this.#socket.send({ type: "hello", ...who, patches: true, hidden: document.hidden });
  }

  /** @param {any} frame */
  #receive(frame) {
    if (frame.now) this.#setClock(frame.now);
    switch (frame.type) {
      case "welcome":
        return this.#welcome(frame);
      case "state":
        return this.#takeState(frame);
      case "patch":
        return this.#takePatch(frame);
      case "heartbeat":
        return this.#ready && frame.revision !== this.state.revision && this.#sync();
      case "presence":
        this.presence = frame;
        return this.#notify(NO_UPDATE);
      case "cheers":
        return this.onCheers?.(frame.cheers);
      case "status":
        return this.#setLink(frame.store === "ok" ? "online" : "cannot_save");
      case "ack":
      case "error":
        if (!frame.id) this.#lastError = frame.code;
        this.#outbox.answer(frame);
        return this.#setLink(this.link);
    }
  }

  /**
   * A frame that waited for a sleeping phone sets the clock wrong, and the next one puts it right.
   * @param {number} now
   */
  #setClock(now) {
    const before = this.clockOffset;
    this.clockOffset = now - Date.now();
    if (Math.abs(this.clockOffset - before) > CLOCK_JITTER_MS) this.#notify(NO_UPDATE);
  }

  /** @param {{token: string, build: string}} welcome */
  #welcome({ token, build }) {
    if (this.#hasStaleToken()) return this.#reconnect();
    this.token = token;
    this.serverBuild = build;
    this.#tokens?.save(token);
  }

  /** Two tabs opened at once are given two tokens. The one that was stored is the player. */
  #hasStaleToken() {
    const stored = this.#tokens?.load();
    return Boolean(stored) && stored !== this.token;
  }

  #reconnect() {
    this.#ready = false;
    this.#socket.open();
  }

  /** @param {State & {log?: Update["events"], events?: Update["events"], chat?: ChatLine[]}} frame */
  #takeState({ log, events = [], chat = [], ...state }) {
    // After a restore from backup, the log that we hold tells of things that never happened.
    if (!log && state.version < this.state.version) this.#sync();
    const first = !this.#ready;
    this.#ready = true;
    if (first) {
      this.#socket.resetBackoff();
      this.#outbox.resend();
      this.#setLink("online");
    }
    this.#advance(state, { events: log ?? events, chat, fullState: Boolean(log) });
  }

  /** @param {any} patch */
  #takePatch({ base, ops = [], view = [], version, revision, events = [], chat = [] }) {
    if (base !== this.state.revision) return this.#sync();
    const state = { ...applyPatch(this.state, ops), version, revision };
    state.view = applyPatch(state.view, view);
    this.#advance(state, { events, chat, fullState: false });
  }

  /**
   * @param {State} state
   * @param {Update} update
   */
  #advance(state, update) {
    const sameGame =
      !update.fullState && state.room.games_started === this.state.room.games_started;
    this.log = [...(sameGame ? this.log : []), ...update.events].slice(-KEPT_EVENTS);
    this.chat = [...(update.fullState ? [] : this.chat), ...update.chat].slice(-KEPT_CHAT_LINES);
    this.state = state;
    this.#notify(update);
  }

  async #sync() {
    if (this.#syncing) return;
    this.#syncing = true;
    // If it is refused, the next heartbeat asks again.
    await this.send("sync").catch(() => {});
    this.#syncing = false;
  }

  /** @param {number} [closeCode] */
  #lose(closeCode = 0) {
    this.#ready = false;
    if (FINAL.has(closeCode)) {
      this.ended = this.#lastError ?? FINAL.get(closeCode) ?? null;
      this.#socket.end();
    }
    if (this.#lastError === "store_unavailable") this.#setLink("cannot_save");
    else this.#setLink(closeCode === TURNED_AWAY ? "turned_away" : "reconnecting");
    this.#lastError = null;
  }

  /** @param {Connection["link"]} link */
  #setLink(link) {
    this.link = link;
    for (const listener of this.#linkListeners) listener();
  }

  /** @param {Update} update */
  #notify(update) {
    if (this.state) for (const listener of this.#listeners) listener(update);
  }
}
