/** @typedef {import("./types.js").Message} Message */

/** The inputs that the server has neither acknowledged nor refused, oldest first. */
export class Outbox {
  /** @type {Message[]} */
  inputs = [];
  /** Zero until the first welcome says where the numbers start. */
  #next = 0;

  /** The number that a `hello` announces. */
  get oldest() {
    return this.inputs[0]?.n ?? this.#next;
  }

  /** @param {Message} input @returns {Message} */
  add(input) {
    const numbered = this.#next ? { ...input, n: this.#next++ } : { ...input };
    this.inputs.push(numbered);
    return numbered;
  }

  /** Carry on from the last input that the server has seen, and return those to send. @param {number} ack */
  resume(ack) {
    this.#next = Math.max(this.#next, ack + 1);
    for (const input of this.inputs) input.n ??= this.#next++;
    // Those up to `ack` stay until the rows that hold them arrive, or the cards would jump back.
    return this.inputs.filter((input) => input.n > ack);
  }

  /** @param {number} ack */
  acknowledge(ack) {
    this.inputs = this.inputs.filter((input) => input.n > ack);
  }

  /** @param {number | null} n */
  refuse(n) {
    this.inputs = this.inputs.filter((input) => input.n !== n);
  }
}
