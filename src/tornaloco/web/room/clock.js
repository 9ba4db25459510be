/** The race clock. It runs on `performance.now()`, as event time stamps do; wall clocks play no part. */

import { clockMs, mySides, readsTable } from "./state.js";

/** @import {State} from "./state.js" */
/** @import {Reveal} from "../net/protocol.js" */

/** @param {State} state @param {() => void} onChange Redraws at once. */
export function createClock(state, onChange) {
  let countdownTimer = 0;

  /** @param {number} round @param {number} zeroAt */
  function start(round, zeroAt) {
    state.clock = { round, zeroAt };
    redrawAtHeadStarts();
  }

  /** Redraw now, and as each head start runs out. */
  function redrawAtHeadStarts() {
    const waits = mySides(state).map((side) => side.delay_ms - clockMs(state));
    const soonest = Math.min(...waits.filter((ms) => ms > 0));
    if (soonest < Infinity) setTimeout(redrawAtHeadStarts, soonest);
    onChange();
  }

  return {
    /** @param {number} round @param {number} inMs */
    countDown(round, inMs) {
      const known = state.countdown?.round === round ? state.countdown : null;
      // The network only ever delays a message, so the earliest estimate is the best.
      const endsAt = Math.min(performance.now() + inMs, known?.endsAt ?? Infinity);
      state.countdown = { round, endsAt, lengthMs: known?.lengthMs ?? inMs };
      clearTimeout(countdownTimer);
      countdownTimer = setTimeout(() => {
        if (!readsTable(state) || state.clock?.round === round) return onChange();
        start(round, endsAt);
      }, endsAt - performance.now());
      onChange();
    },

    /** @param {Reveal} reveal */
    reveal(reveal) {
      const { round, elapsed_ms } = reveal;
      state.reveal = reveal;
      if (state.clock?.round === round) return onChange();
      const zeroAt = performance.now() - elapsed_ms;
      const counted = readsTable(state) && state.countdown?.round === round ? state.countdown.endsAt : null;
      start(round, Math.min(zeroAt, counted ?? zeroAt));
      if (counted !== null || document.hidden) return;
      // The player's time starts with the frame that shows the card, however long drawing it took.
      requestAnimationFrame(() => {
        if (state.clock?.round === round) state.clock.zeroAt = performance.now() - elapsed_ms;
      });
    },
  };
}
