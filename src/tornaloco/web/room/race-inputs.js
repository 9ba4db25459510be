/** What a player's fingers ask for, turned into timed inputs. */

import { LANDING_MS } from "../net/constants.js";
import { clockMs, current, gameOf, mayPlay, mayTurn, mySeatsIn } from "./state.js";

/** @import {State, Timed} from "./state.js" */
/** @import {Draft} from "../net/outbox.js" */
/** @import {CardMove, SideView} from "../net/protocol.js" */

/** @param {State} state @param {(input: Draft) => void} send */
export function createRaceInputs(state, send) {
  /** When each seat's last card lands. @type {Map<number, {round: number, ms: number}>} */
  const landings = new Map();

  /** Send the queued inputs up to this one, which keeps them in order whenever timers fire. @param {Timed} due */
  function release(due) {
    const upTo = state.queued.indexOf(due);
    const ready = state.queued.filter((input, index) => index <= upTo && input.seat === due.seat);
    state.queued = state.queued.filter((input) => !ready.includes(input));
    for (const input of ready) send(input);
  }

  /** @param {{type: "slap", seat: number} | {type: "move", seat: number, move: CardMove}} input @param {number} at */
  function sendTimed(input, at) {
    const { round } = gameOf(state);
    const ms = Math.max(clockMs(state, at), current(state, landings.get(input.seat) ?? null)?.ms ?? 0);
    const spice = current(state, state.reveal)?.spice;
    if (input.type === "move" && spice && LANDING_MS[spice])
      landings.set(input.seat, { round, ms: ms + LANDING_MS[spice] });
    const timed = { ...input, round, ms };
    state.queued.push(timed);
    const waitMs = ms - clockMs(state);
    if (waitMs > 0) setTimeout(release, waitMs, timed);
    else release(timed);
  }

  return {
    /** @param {SideView} side @param {CardMove} move @param {number} at The event's time stamp. */
    move(side, move, at) {
      if (mayPlay(state, side, at)) sendTimed({ type: "move", seat: side.holders[move[1] - 1], move }, at);
    },

    /**
     * A press on the Tornado card or the pad: a slap in a race, and before it a turn of the card.
     * @param {SideView} side @param {number} at The event's time stamp.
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
