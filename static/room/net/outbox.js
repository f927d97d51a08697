/** Commands on their way. Each keeps its id until it is answered, so resending applies it once. */

const ANSWER_MS = 3000;
const RETRY_MS = 1000;

/** Not `crypto.randomUUID`, which plain http does not have. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** The server's reason for not carrying out a command. */
export class Refusal extends Error {
  /** @param {import("../../lib/errors.js").ServerError} error */
  constructor({ code, message, args }) {
    super(message);
    this.code = code;
    this.args = args;
  }
}

/** @typedef {{frame: object, timer: number, resolve: (ack: any) => void, reject: (refusal: Refusal) => void}} PendingCommand */

export class Outbox {
  /** @type {Map<string, PendingCommand>} */
  #pending = new Map();
  #transmit;
  #overdue;

  /**
   * @param {(frame: object) => void} transmit
   * @param {() => void} overdue called when an answer is late
   */
  constructor(transmit, overdue) {
    this.#transmit = transmit;
    this.#overdue = overdue;
  }

  get empty() {
    return this.#pending.size === 0;
  }

  /**
   * @param {string} type
   * @param {object} fields
   * @returns {Promise<any>} the ack; rejects with a `Refusal`
   */
  post(type, fields) {
    const id = randomId();
    return new Promise((resolve, reject) => {
      const command = { frame: { ...fields, type, id }, timer: 0, resolve, reject };
      this.#pending.set(id, command);
      this.#send(command);
    });
  }

  /** @param {any} answer an `ack` or an `error` */
  answer(answer) {
    const command = this.#pending.get(answer.id);
    if (!command) return;
    clearTimeout(command.timer);
    if (answer.retry) {
      command.timer = setTimeout(() => this.#send(command), RETRY_MS);
      return;
    }
    this.#pending.delete(answer.id);
    if (answer.type === "ack") command.resolve(answer);
    else command.reject(new Refusal(answer));
  }

  resend() {
    for (const command of this.#pending.values()) this.#send(command);
  }

  /** @param {PendingCommand} command */
  #send(command) {
    clearTimeout(command.timer);
    this.#transmit(command.frame);
    command.timer = setTimeout(() => {
      this.#overdue();
      this.#send(command);
    }, ANSWER_MS);
  }
}
