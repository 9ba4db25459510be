/** What a round's result says of each side's row, for as long as it is shown. */

import { cardOf, parseLayout } from "../../cards/moves.js";
import { gameOf, phaseOf } from "../../room/state.js";

/** @import {State} from "../../room/state.js" */
/** @import {SideView} from "../../net/protocol.js" */

/** It stays until the next card is turned, so the round's winner sets the pace of reading it. @param {State} state */
export function shownResult(state) {
  const { result, void: wasVoid } = gameOf(state);
  const phase = phaseOf(state);
  return phase === "result" || (phase === "turning" && !wasVoid) ? result : null;
}

/**
 * A right row is right, however late. Only one that was slapped is wrong: any other is unfinished.
 * @param {State} state @param {SideView} side
 * @returns {{mark: "right" | "wrong" | null, wrongCards: number[]}}
 */
export function rowVerdict(state, side) {
  const result = shownResult(state);
  const hand = result?.hands.find((each) => gameOf(state).sides[each.side] === side);
  if (!result || !hand) return { mark: null, wrongCards: [] };
  if (!hand.mistake) return { mark: "right", wrongCards: [] };
  const tops = parseLayout(side.layout).map(([top]) => top);
  // A card that should not show at all pushes the others along, which is not their fault.
  const strays = tops.filter((face) => !result.sequence.includes(/** @type {never} */ (face)));
  const wrong = strays.length ? strays : tops.filter((face, place) => face !== result.sequence[place]);
  return { mark: "wrong", wrongCards: wrong.map(cardOf) };
}
