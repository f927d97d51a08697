/** A WebSocket that reconnects by itself, and detects a dead connection by its silence. */

import { siteUrl } from "../../lib/urls.js";

const OPENING_MS = 6000;
/** Heartbeats come every ten seconds. */
const SILENCE_MS = 13000;
const PING_MS = 4000;
/** Leaves half of the two seconds in which a woken phone must have caught up. */
const WAKING_PING_MS = 900;
/** Frames that arrived during a sleep are delivered within this time of waking. */
const LEFT_OVERS_MS = 150;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 5000;
export const TURNED_AWAY = 4429;

/**
 * @typedef {object} SocketListener
 * @property {() => void} opened
 * @property {(frame: any) => void} received
 * @property {(closeCode?: number) => void} lost may call `end`, to prevent the next attempt
 */

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #ended = false;
  /** Only one thing is ever awaited: an opening, a frame, an answer or the next attempt. */
  #timer = 0;
  #answerDue = Number.POSITIVE_INFINITY;
  #url;
  #listener;

  /**
   * @param {string} url
   * @param {SocketListener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    for (const type of ["online", "offline"]) addEventListener(type, () => this.#wake());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /**
   * Replace the WebSocket with a new one.
   * @param {WebSocket} [early] one to use instead, unless it has closed meanwhile
   */
  open(early) {
    if (this.#ended) return;
    this.#disconnect();
    const socket = early && early.readyState <= WebSocket.OPEN ? early : new WebSocket(this.#url);
    socket.onopen = () => this.#listener.opened();
    socket.onclose = ({ code }) => this.#lose(code);
    socket.onmessage = ({ data }) => {
      this.#answerDue = Number.POSITIVE_INFINITY;
      this.#after(SILENCE_MS, () => this.probe());
      this.#listener.received(JSON.parse(data));
    };
    this.#socket = socket;
    this.#after(OPENING_MS, () => this.#lose());
    if (socket.readyState === WebSocket.OPEN) this.#listener.opened();
  }

  /** The connection has proved good, so the next loss is retried quickly. */
  resetBackoff() {
    this.#failures = 0;
  }

  /** @param {object} frame dropped if the socket is not open */
  send(frame) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  /** Things may have changed while we slept or the network was away: find out now. */
  #wake() {
    const state = this.#socket?.readyState;
    this.#failures = 0;
    if (state === WebSocket.OPEN) {
      this.probe(WAKING_PING_MS);
      // An old frame would pass for the answer, so ask once more when those are through.
      setTimeout(() => this.probe(WAKING_PING_MS), LEFT_OVERS_MS);
    } else if (state === WebSocket.CONNECTING) {
      this.#after(WAKING_PING_MS, () => this.open());
    } else {
      this.open();
    }
  }

  /** Replace the socket unless the server answers in time. */
  probe(timeout = PING_MS) {
    const due = performance.now() + timeout;
    if (this.#socket?.readyState !== WebSocket.OPEN || due >= this.#answerDue) return;
    this.#answerDue = due;
    this.send({ type: "ping" });
    this.#after(timeout, () => {
      this.#listener.lost();
      this.open();
    });
  }

  end() {
    this.#ended = true;
    this.#disconnect();
  }

  /** @param {number} [closeCode] */
  #lose(closeCode) {
    this.#disconnect();
    this.#listener.lost(closeCode);
    const backoff = Math.min(FIRST_WAIT_MS * 2 ** this.#failures++, LONGEST_WAIT_MS);
    const wait = closeCode === TURNED_AWAY ? 2 * LONGEST_WAIT_MS : backoff;
    // Spread out, or a restarted server would get all its clients back in one instant.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#retry());
  }

  /**
   * Firefox delays each WebSocket after a failed one further, by up to a minute. So once a retry has
   * failed, the server must answer a plain request before the next.
   */
  async #retry() {
    if (this.#failures <= 1) return this.open();
    const waitingSince = this.#timer;
    const options = { signal: AbortSignal.timeout(OPENING_MS) };
    const answer = await fetch(siteUrl("healthz"), options).catch(() => null);
    // Waking up may have opened a socket meanwhile.
    if (this.#ended || this.#timer !== waitingSince) return;
    if (answer?.ok) this.open();
    else this.#lose();
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.#answerDue = Number.POSITIVE_INFINITY;
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} then
   */
  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}
