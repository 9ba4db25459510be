/** A side's four Rapido cards. The row only asks for moves: its owner decides, and calls `show`. */

import { announce, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { afterFrame, animate } from "../ui/motion.js";
import { playSound } from "../ui/sound.js";
import { trackFingers } from "./fingers.js";
import { spots } from "./geometry.js";
import { applyMove, CARDS, cardOf, parseLayout, pileOf, placeAt, quickTuck } from "./moves.js";
import { buildCard, buildFlatCard, paintRow, paintWatchedRow } from "./paint.js";
import { isPointerless } from "./press.js";
import { giveWay, playedRows } from "./right-of-way.js";
import { colouredFaceInWords, faceInWords, rowInWords } from "./words.js";

/** @import {CardMove} from "../net/protocol.js" */
/** @typedef {ReturnType<typeof createRow>} Row */
/** @typedef {import("./paint.js").RowState} RowState */

/** What a screen reader offers in place of a drag. @type {Record<string, (piles: string[][], card: number) => CardMove>} */
const SPOKEN_MOVES = {
  left: (piles, card) => {
    const pile = pileOf(piles, card);
    return placeAt(piles, card, piles[pile].length > 1 ? pile : Math.max(0, pile - 1));
  },
  right: (piles, card) => placeAt(piles, card, pileOf(piles, card) + 1),
  tuck: quickTuck,
};

/**
 * @param {object} [options]
 * @param {(move: CardMove, timeStamp: number) => void} [options.onMove] without it the row is only for watching
 * @param {number} [options.turn] how far an ancestor is rotated, in degrees clockwise
 * @param {boolean} [options.hooks] whether to carry `data-layout` and `data-face`
 */
export function createRow({ onMove, turn = 0, hooks = true } = {}) {
  /** @type {RowState} */
  const state = { layout: "1 2 3 4", held: CARDS, frozen: false, picked: 0, grips: new Map() };
  const alive = new AbortController();
  const cards = CARDS.map((card) => (onMove ? buildCard(card) : buildFlatCard()));
  const markers = onMove ? CARDS.map(() => h("span", { class: "drop-marker" })) : [];
  const spoken = (onMove ? CARDS : []).map((card) =>
    Object.entries(SPOKEN_MOVES).map(([name, choose]) => {
      const onclick = (/** @type {Event} */ event) =>
        take(card) && move(choose(piles(), card), event.timeStamp);
      return h("button", { class: "sr-only", tabindex: -1, name, onclick });
    }),
  );
  const el = h(
    "div",
    { class: onMove ? "card-row no-gestures" : "card-row passive", role: onMove ? "group" : "img" },
    markers,
    cards.map((card, index) => [card, spoken[index]]),
  );

  const piles = () => parseLayout(state.layout);

  function paint() {
    if (onMove) paintRow(state, cards, markers);
    else paintWatchedRow(state.layout, cards, el.classList.contains("still"));
  }

  function refresh(still = false) {
    if (still) el.classList.add("still");
    paint();
    afterFrame(describe);
  }

  /** @param {number} card */
  const mayMove = (card) => !state.frozen && state.held.includes(card);

  /** Whether the player may lift a card now. A teammate's card shakes its head. @param {number} card */
  function take(card) {
    if (!state.frozen && !state.held.includes(card)) {
      animate(cards[card - 1].children[0], { translate: ["0", "-8%", "8%", "-4%", "0"] }, 300);
      playSound("refuse");
    }
    return mayMove(card) && ![...state.grips.values()].some((grip) => grip.card === card);
  }

  /** @param {CardMove} wish @param {number} timeStamp */
  function move(wish, timeStamp) {
    const layout = applyMove(state.layout, wish);
    if (layout === state.layout) return;
    onMove?.(wish, timeStamp);
    playSound(wish[0]);
    afterFrame(() => announce(rowInWords(layout)));
  }

  function describe() {
    el.setAttribute(
      "aria-label",
      onMove ? t("row.yours", { row: rowInWords(state.layout) }) : rowInWords(state.layout),
    );
    if (!onMove) return;
    for (const { face, pile, depth } of spots(piles())) {
      const card = cardOf(face);
      const cardEl = cards[card - 1];
      const place = { face: colouredFaceInWords(face), pile: pile + 1 };
      cardEl.setAttribute("aria-label", t(depth ? "row.tucked" : "row.top", place));
      cardEl.setAttribute("aria-disabled", String(!mayMove(card)));
      for (const button of spoken[card - 1]) {
        button.setAttribute("aria-label", t(`row.${button.name}`, { face: faceInWords(face) }));
        button.disabled = !mayMove(card);
      }
    }
  }

  function mark() {
    el.classList.toggle("frozen", state.frozen);
    if (hooks) el.dataset.layout = state.layout;
    for (const [column, face] of piles().flat().entries()) {
      const { dataset } = cards[cardOf(face) - 1];
      if (hooks) dataset.face = face;
      if (onMove) dataset.column = String(column);
    }
  }

  if (onMove) {
    playedRows.add(state);
    trackFingers(el, { turn, grips: state.grips, piles, take, move, paint }, alive.signal);
    cards.forEach((cardEl, index) => {
      cardEl.addEventListener("click", (event) => {
        if (isPointerless(event) && take(index + 1)) move(["flip", index + 1, 0], event.timeStamp);
      });
    });
  }
  describe();
  mark();
  paint();

  return {
    el,
    cards,
    piles,
    take,
    move,
    picked: () => state.picked,

    /** Hold a card up for the keyboard, or put it back with 0. @param {number} card */
    pick(card) {
      state.picked = card;
      paint();
    },

    /** @param {string} layout @param {{held?: number[], frozen?: boolean}} [options] */
    show(layout, { held = CARDS, frozen = false } = {}) {
      if (layout === state.layout && frozen === state.frozen && `${held}` === `${state.held}`) return;
      Object.assign(state, { layout, held, frozen });
      for (const [pointer, grip] of state.grips) if (!mayMove(grip.card)) state.grips.delete(pointer);
      if (!mayMove(state.picked)) state.picked = 0;
      mark();
      if (onMove) refresh();
      else giveWay(refresh);
    },

    destroy() {
      alive.abort();
      playedRows.delete(state);
      el.remove();
    },
  };
}
