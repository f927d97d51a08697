/**
 * The people on this device. Each has an ordinary connection and token, so the server sends no
 * socket another's secrets. This reports a change only when all the connections have heard of it.
 */

import { Connection } from "../net/connection.js";
import { saveLocalTokens } from "../net/identity.js";
import { page } from "../page-data.js";

/** @import {State, Update} from "../net/protocol.js" */

/**
 * One person's copy of the room at one moment.
 * @typedef {{connection: Connection, state: State, log: Update["events"]}} Copy
 */

/** @param {string | null} token without one, a newcomer */
export function connect(token) {
  /** @param {string} given */
  const save = (given) => {
    token = given;
  };
  const connection = new Connection(page.code, { load: () => token, save });
  connection.token = token;
  return connection;
}

export class LocalPlayers {
  /** In the order in which they came. @type {Connection[]} */
  connections = [];
  #fullState = false;
  /** @type {(() => void)[]} */
  #waiting = [];
  #on;

  /** @param {{change: (copies: Copy[], fullState: boolean) => void, link: () => void,
   *   cheers: NonNullable<Connection["onCheers"]>}} on */
  constructor(on) {
    this.#on = on;
  }

  /** @param {Connection[]} connections */
  add(connections) {
    this.connections = [...this.connections, ...connections];
    this.#save();
    for (const connection of connections) {
      connection.onCheers = (cheers) =>
        connection === this.connections[0] && this.#on.cheers(cheers);
      connection.subscribe(({ fullState }) => {
        this.#fullState ||= fullState;
        this.#report();
      });
      connection.watchLink(() => {
        // The others play on when one is put out of the room.
        if (connection.ended === "removed") this.forget(connection);
        this.#on.link();
      });
    }
  }

  /** @param {Connection} connection unless it is the last, which the page goes on with */
  forget(connection) {
    if (this.connections.length === 1) return;
    connection.close();
    this.connections = this.connections.filter((each) => each !== connection);
    this.#save();
    this.#report();
  }

  /** Resolves once all that any connection has heard so far has been reported. */
  async caughtUp() {
    if (!this.#inSync) await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
  }

  get #inSync() {
    const revision = this.connections[0].state?.revision;
    return revision && this.connections.every(({ state }) => state?.revision === revision);
  }

  #save() {
    saveLocalTokens(
      page.code,
      this.connections.flatMap(({ token }) => token ?? []),
    );
  }

  #report() {
    if (!this.#inSync) return;
    const copies = this.connections.map((connection) => {
      const { state, log } = connection;
      return { connection, state, log };
    });
    this.#on.change(copies, this.#fullState);
    this.#fullState = false;
    for (const resume of this.#waiting.splice(0)) resume();
  }
}
