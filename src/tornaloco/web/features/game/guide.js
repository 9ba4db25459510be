/** The finger, for a player with help: it shows the next move, or the pad, once they seem stuck. */

import { drawGesture, moveInWords, suggest } from "../../cards/hint.js";
import { sequenceOf } from "../../cards/moves.js";
import { current, gameOf, layoutOf, mayPlay, mayTurn, mySeatsIn } from "../../room/state.js";
import { announce } from "../../ui/dom.js";
import { POINTED } from "../../ui/pointing.js";

/** Whoever has needed the finger on this card will need it again, and sooner. Tests bring their own waits. */
export const waitsMs = { stuck: 2500, following: 700 };

/**
 * Returns a function to call after every change.
 * @param {import("../../room/state.js").State} state
 * @param {{index: number, row: HTMLElement, pad: HTMLElement}} mat
 */
export function createGuide(state, { index, row, pad }) {
  let [situation, timer, neededIn, isTouched] = ["", 0, -1, false];

  function point() {
    if (!row.isConnected) return;
    const { round, sides } = gameOf(state);
    const [side, reveal] = [sides[index], current(state, state.reveal)];
    const layout = layoutOf(state, side);
    const own = mySeatsIn(state, side).map((seat) => seat.id);
    const isOwn = (/** @type {number} */ card) => own.includes(side.holders[card - 1]);
    const move = reveal && suggest(layout, sequenceOf(reveal), isOwn);
    if (reveal) neededIn = round;
    if (!move) return pad.setAttribute(POINTED, "");
    if (!isOwn(move[1])) return;
    row.append(drawGesture(layout, move));
    announce(moveInWords(layout, move));
  }

  function follow() {
    const { round, sides } = gameOf(state);
    const side = sides[index];
    const mayAct = mayTurn(state, side) || (mayPlay(state, side) && current(state, state.reveal));
    const isWanted = side.helped && mayAct && !isTouched;
    const now = isWanted ? `${round} ${state.room.phase === "turning"} ${layoutOf(state, side)}` : "";
    if (now === situation) return;
    situation = now;
    clearTimeout(timer);
    row.querySelector(".gesture")?.remove();
    pad.removeAttribute(POINTED);
    if (isWanted) timer = setTimeout(point, neededIn === round ? waitsMs.following : waitsMs.stuck);
  }

  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    row.addEventListener(type, () => {
      isTouched = type === "pointerdown";
      follow();
    });
  }
  return follow;
}
