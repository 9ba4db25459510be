/** Whether a head start keeps this screen's players waiting, and for whom. */

import { current, gameOf, mySides, phaseOf } from "../../room/state.js";

/** @import {State} from "../../room/state.js" */

/** A shorter wait is over before there is anything to see. */
const WORTH_WATCHING_MS = 2000;
/** The redraw at the end of a countdown may come a little early. */
const TIMER_SLACK_MS = 50;

/** @param {State} state */
export const ownDelayMs = (state) => Math.min(...mySides(state).map((side) => side.delay_ms));

/** @param {import("../../net/protocol.js").SideView} side */
const isAbsent = (side) => !side.statuses.some((status) => status === "here" || status === "stood_in_for");

/** @param {State} state */
export const firstToStart = (state) =>
  [...gameOf(state).sides].sort((a, b) => +isAbsent(a) - +isAbsent(b) || a.delay_ms - b.delay_ms)[0];

/** @param {State} state */
export function isHeldBack(state) {
  const endsAt = current(state, state.countdown)?.endsAt ?? Infinity;
  const isWorthIt =
    mySides(state).length > 0 && ownDelayMs(state) - firstToStart(state).delay_ms >= WORTH_WATCHING_MS;
  return phaseOf(state) === "countdown" && performance.now() > endsAt - TIMER_SLACK_MS && isWorthIt;
}
