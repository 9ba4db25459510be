/** Where a replay has got to. It knows time, and nothing of the screen. */

/** @import {ReplayRound} from "../../net/protocol.js" */

const SPEEDS = [1, 0.5, 0.25];
const AFTER_LAST_ACT_MS = 500;
const RESULT_HELD_MS = 2000;
/** A hidden tab gets no frames, and must not leap ahead when it is shown again. */
const LONGEST_FRAME_MS = 250;

/** A replay skips the wait at the end of a round in which nothing more happens. @param {ReplayRound} round */
function lengthMs({ moves, slaps }) {
  return Math.max(moves.at(-1)?.ms ?? 0, slaps.at(-1)?.ms ?? 0) + AFTER_LAST_ACT_MS;
}

export class Playback {
  index = 0;
  ms = 0;
  speed = SPEEDS[0];
  playing = false;
  #heldMs = 0;
  #frame = 0;

  /** @param {ReplayRound[]} rounds @param {() => void} onChange */
  constructor(rounds, onChange) {
    this.rounds = rounds;
    this.onChange = onChange;
  }

  get lengthMs() {
    return lengthMs(this.rounds[this.index]);
  }

  get settled() {
    return this.ms >= this.lengthMs;
  }

  get over() {
    return this.settled && this.index === this.rounds.length - 1;
  }

  /** @param {number} index */
  jumpTo(index, ms = 0) {
    this.index = Math.max(0, Math.min(index, this.rounds.length - 1));
    this.ms = Math.min(ms, this.lengthMs);
    this.#heldMs = 0;
    this.onChange();
  }

  nextSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.onChange();
  }

  play() {
    if (this.playing) return;
    if (this.over) this.jumpTo(0);
    this.playing = true;
    this.#run(performance.now());
    this.onChange();
  }

  pause() {
    this.playing = false;
    cancelAnimationFrame(this.#frame);
    this.onChange();
  }

  /** @param {number} since */
  #run(since) {
    this.#frame = requestAnimationFrame((now) => {
      this.#run(now);
      this.#advance(Math.max(0, Math.min(now - since, LONGEST_FRAME_MS)));
    });
  }

  /** @param {number} elapsedMs */
  #advance(elapsedMs) {
    if (this.over) return this.pause();
    if (!this.settled) return this.jumpTo(this.index, this.ms + elapsedMs * this.speed);
    this.#heldMs += elapsedMs;
    if (this.#heldMs >= RESULT_HELD_MS) this.jumpTo(this.index + 1);
  }
}
