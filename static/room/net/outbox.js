/** Commands on their way. Each keeps its id until it is answered, so resending applies it once. */

const ANSWER_MS = 3000;
const RETRY_MS = 1000;

/** The server's reason for not carrying out a command. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** @typedef {{frame: object, timer: number, resolve: (ack: any) => void, reject: (refusal: Refusal) => void}} Letter */

export class Outbox {
  /** @type {Map<string, Letter>} */
  #letters = new Map();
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
    return this.#letters.size === 0;
  }

  /**
   * @param {string} type
   * @param {object} fields
   * @returns {Promise<any>} the ack; rejects with a `Refusal`
   */
  post(type, fields) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    return new Promise((resolve, reject) => {
      const letter = { frame: { ...fields, type, id }, timer: 0, resolve, reject };
      this.#letters.set(id, letter);
      this.#send(letter);
    });
  }

  /** @param {any} answer an `ack` or an `error` */
  answer(answer) {
    const letter = this.#letters.get(answer.id);
    if (!letter) return;
    clearTimeout(letter.timer);
    if (answer.retry) {
      letter.timer = setTimeout(() => this.#send(letter), RETRY_MS);
      return;
    }
    this.#letters.delete(answer.id);
    if (answer.type === "ack") letter.resolve(answer);
    else letter.reject(new Refusal(answer));
  }

  resend() {
    for (const letter of this.#letters.values()) this.#send(letter);
  }

  /** @param {Letter} letter */
  #send(letter) {
    clearTimeout(letter.timer);
    this.#transmit(letter.frame);
    letter.timer = setTimeout(() => {
      this.#overdue();
      this.#send(letter);
    }, ANSWER_MS);
  }
}
