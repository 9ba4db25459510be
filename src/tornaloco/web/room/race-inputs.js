/** What a player's fingers ask for, turned into timed inputs. */

import { clockMs, current, gameOf, mayPlay, mayTurn, mySeatsIn } from "./state.js";

/** @import {State} from "./state.js" */
/** @import {Message, Move, Side} from "../net/types.js" */

/** Under the Hand, how long a card takes to land. */
const LANDING_MS = 300;

/** @param {State} state @param {(input: Message) => void} send */
export function createRaceInputs(state, send) {
  /** When each seat's last card lands. @type {Map<number, {round: number, ms: number}>} */
  const landings = new Map();

  /** Send the queued inputs up to this one, which keeps them in order whenever timers fire. @param {Message} due */
  function release(due) {
    const upTo = state.queued.indexOf(due);
    const ready = state.queued.filter((input, index) => index <= upTo && input.seat === due.seat);
    state.queued = state.queued.filter((input) => !ready.includes(input));
    for (const input of ready) send(input);
  }

  /** @param {Message} input @param {number} at */
  function sendTimed(input, at) {
    const { round } = gameOf(state);
    const ms = Math.max(clockMs(state, at), current(state, landings.get(input.seat) ?? null)?.ms ?? 0);
    if (input.type === "move" && current(state, state.reveal)?.spice === "hand") {
      landings.set(input.seat, { round, ms: ms + LANDING_MS });
    }
    const timed = { ...input, round, ms };
    state.queued.push(timed);
    const waitMs = ms - clockMs(state);
    if (waitMs > 0) setTimeout(release, waitMs, timed);
    else release(timed);
  }

  return {
    /** @param {Side} side @param {Move} move @param {number} at The event's time stamp. */
    move(side, move, at) {
      if (mayPlay(state, side, at)) sendTimed({ type: "move", seat: side.holders[move[1] - 1], move }, at);
    },

    /**
     * A press on the Tornado card or the pad: a slap in a race, and before it a turn of the card.
     * @param {Side} side @param {number} at The event's time stamp.
     */
    press(side, at) {
      const { round, turner } = gameOf(state);
      if (mayPlay(state, side, at)) sendTimed({ type: "slap", seat: mySeatsIn(state, side)[0].id }, at);
      else if (mayTurn(state, side) && !state.outbox.inputs.some((input) => input.type === "turn")) {
        send({ type: "turn", seat: turner, round });
      }
    },
  };
}
