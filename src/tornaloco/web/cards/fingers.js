/** Turns Pointer Events on a row into grips, one for each finger, mouse or pen, and grips into moves. */

import { dropAt, flickDrop, isStraightDown, LINE_FROM_TOP, ROW_WIDTH, spots } from "./geometry.js";
import { cardOf } from "./moves.js";
import { holdStill } from "./press.js";

/** @typedef {import("./geometry.js").Point} Point */
/**
 * @typedef {object} Grip
 * @property {number} card
 * @property {Point} home where the card lay
 * @property {Point} start where the press began
 * @property {Point} now
 * @property {number} farthest from the start, in card widths
 * @property {number} since the press's time stamp
 */

/** A press that strays less than this, in card widths, is still a tap. */
const SLOPPY_TAP = 0.38;
/** A quick press that ends this far straight down is a flick. */
const FLICK = 0.3;
const FLICK_MS = 250;
/** A press this near to a card's middle takes it, even from outside its edge. */
const NEAR_MISS = 0.72;

/** @param {Point} from @param {Point} to */
const between = (from, to) => ({ x: to.x - from.x, y: to.y - from.y });
/** @param {Point} vector */
const length = ({ x, y }) => Math.hypot(x, y);

/** Where a gripped card is. It slides under the finger, so that the two never point at different targets. @param {Grip} grip */
export function carriedTo({ home, start, now, farthest }) {
  const offset = Math.max(0, 1 - farthest / 0.6);
  return { x: now.x + (home.x - start.x) * offset, y: now.y + (home.y - start.y) * offset };
}

/** What letting go would do, or null while the press is still a tap. @param {import("./moves.js").Piles} piles @param {Grip} grip */
export function dropOf(piles, grip) {
  if (grip.farthest < SLOPPY_TAP) return null;
  return dropAt(piles, grip.card, carriedTo(grip), between(grip.start, grip.now));
}

/** @param {import("./moves.js").Piles} piles @param {Grip} grip @param {number} timeStamp @returns {import("../net/protocol.js").CardMove} */
function moveOnRelease(piles, grip, timeStamp) {
  const travel = between(grip.start, grip.now);
  if (timeStamp - grip.since < FLICK_MS && isStraightDown(travel, FLICK))
    return flickDrop(piles, grip.card).move;
  return dropOf(piles, grip)?.move ?? ["flip", grip.card, 0];
}

/**
 * @param {HTMLElement} el
 * @param {object} row
 * @param {number} row.turn how far an ancestor is rotated, in degrees clockwise
 * @param {Map<number, Grip>} row.grips by pointer
 * @param {() => import("./moves.js").Piles} row.piles
 * @param {(card: number) => boolean} row.take whether the card may be lifted
 * @param {(move: import("../net/protocol.js").CardMove, timeStamp: number) => void} row.move
 * @param {() => void} row.paint
 * @param {AbortSignal} signal
 */
export function trackFingers(el, { turn, grips, piles, take, move, paint }, signal) {
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  /** Measured at each press, so that a drag never asks for layout. */
  let frame = { x: 0, y: 0, cardPx: 1, heightPx: 1 };

  /** @param {PointerEvent} event */
  function locate(event) {
    const { x, y } = between(frame, { x: event.clientX, y: event.clientY });
    return {
      x: (x * cos + y * sin) / frame.cardPx,
      y: (y * cos - x * sin + frame.heightPx / 2) / frame.cardPx - LINE_FROM_TOP,
    };
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== 0) return;
    const { left, top, width, height } = el.getBoundingClientRect();
    const [widthPx, heightPx] = turn % 180 ? [height, width] : [width, height];
    frame = { x: left + width / 2, y: top + height / 2, cardPx: widthPx / ROW_WIDTH, heightPx };
    const start = locate(event);
    const target = /** @type {Element} */ (event.target);
    const touched = target.closest("[data-card]")?.getAttribute("data-card");
    const home = spots(piles())
      .map((spot) => ({ ...spot, card: cardOf(spot.face), off: length(between(spot, start)) }))
      .sort((a, b) => a.off - b.off)
      .find(({ card, off }) => (touched ? card === Number(touched) : off < NEAR_MISS));
    if (!home || !take(home.card)) return;
    target.setPointerCapture(event.pointerId);
    grips.set(event.pointerId, {
      card: home.card,
      home,
      start,
      now: start,
      farthest: 0,
      since: event.timeStamp,
    });
    paint();
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    const grip = grips.get(event.pointerId);
    if (!grip) return;
    if (event.type === "pointermove" || event.type === "pointerup") {
      grip.now = locate(event);
      grip.farthest = Math.max(grip.farthest, length(between(grip.start, grip.now)));
    }
    if (event.type !== "pointermove") grips.delete(event.pointerId);
    const made = event.type === "pointerup" && moveOnRelease(piles(), grip, event.timeStamp);
    if (made) move(made, event.timeStamp);
    paint();
  }

  el.addEventListener("pointerdown", press, { signal });
  for (const type of /** @type {const} */ ([
    "pointermove",
    "pointerup",
    "pointercancel",
    "lostpointercapture",
  ])) {
    el.addEventListener(type, follow, { signal });
  }
  holdStill(el, signal);
}
