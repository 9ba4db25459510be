/** @import {Input} from "./protocol.js" */

/**
 * @template I
 * @typedef {I extends Input ? Omit<I, "n"> & {n?: number} : never} Unnumbered
 */
/** @typedef {Unnumbered<Input>} Draft An input that may have no number yet. */

/** @param {Draft} input @returns {input is Input} */
export const isNumbered = (input) => input.n !== undefined;

/** Commands whose second copy could only be refused, or do the same to something else. */
const ONCE = [
  "start",
  "to_lobby",
  "move_on",
  "next_card",
  "finish",
  "sit",
  "leave",
  "remove",
  "give_seat",
  "hand_over",
  "take_over",
];

/** @param {Draft} input */
const wording = (input) => JSON.stringify({ ...input, n: 0 });

/** The inputs that the server has neither acknowledged nor refused, oldest first. */
export class Outbox {
  /** @type {Draft[]} */
  inputs = [];
  /** Zero until the first welcome says where the numbers start. */
  #next = 0;

  /** The number that a `hello` announces. */
  get oldest() {
    return this.inputs[0]?.n ?? this.#next;
  }

  /** @param {number} ack */
  #after(ack) {
    return this.inputs.filter(isNumbered).filter((input) => input.n > ack);
  }

  /** The same command, if that is still unanswered. @param {Draft} input */
  twinOf(input) {
    if (ONCE.includes(input.type)) return this.inputs.find((other) => wording(other) === wording(input));
  }

  /** @param {Draft} input @returns {Draft} */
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
    return this.#after(ack);
  }

  /** @param {number} ack */
  acknowledge(ack) {
    this.inputs = this.#after(ack);
  }

  /** @param {number | null} n */
  refuse(n) {
    this.inputs = this.inputs.filter((input) => input.n !== n);
  }
}
