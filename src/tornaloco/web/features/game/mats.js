/**
 * A mat is what one side plays on: its row of cards and, for a side played here, its pad and keys.
 * Mats outlive every redraw, so that a drag under way is never lost.
 */

import { insist } from "../../browser/download.js";
import { KEYBOARD_PLAYERS } from "../../cards/keymap.js";
import { bindKeys } from "../../cards/keys.js";
import { CARDS } from "../../cards/moves.js";
import { isNearMiss, onPress } from "../../cards/press.js";
import { createRow } from "../../cards/row.js";
import { gameOf, layoutOf, mayPlay, mySeats, mySeatsIn, mySides, sitRound } from "../../room/state.js";
import { h } from "../../ui/dom.js";
import { rowVerdict } from "./verdicts.js";

/** @import {Visit} from "../../room/visit.js" */
/** @typedef {ReturnType<typeof createMat>} Mat */
/** @typedef {{index: number, edge: keyof typeof TURNS | null, keyboards: number[], seats: number[]}} Plan A rival has no edge. Each keyboard has a seat. */

/** How far a mat is turned, in degrees, to face a player at each edge. */
const TURNS = /** @type {const} */ ({ bottom: 0, top: 180, left: 90, right: 270, beside: 0 });
const ROUND_THE_TABLE = /** @type {const} */ (["bottom", "top", "left", "right"]);

/** @param {Visit} visit */
export function createMats(visit) {
  const { state } = visit;
  /** @type {Mat[]} */
  let mats = [];

  /** @returns {Plan[]} */
  function plans() {
    const here = state.room.phase === "over" ? [] : mySides(state);
    const typists = here.flatMap((side) => mySeatsIn(state, side)).slice(0, KEYBOARD_PLAYERS);
    return (state.room.game?.sides ?? []).map((side, index) => {
      const place = here.indexOf(side);
      if (place < 0) return { index, edge: null, keyboards: [], seats: [] };
      const keyboards = typists.flatMap((seat, player) => (side.seats.includes(seat.id) ? [player] : []));
      return {
        index,
        edge: place > 0 && !sitRound() ? "beside" : ROUND_THE_TABLE[place],
        keyboards,
        seats: keyboards.map((player) => typists[player].id),
      };
    });
  }

  /** @param {Mat[]} kept */
  function replace(kept) {
    for (const mat of mats) if (!kept.includes(mat)) mat.destroy();
    mats = kept;
  }

  return {
    /** One for each side, in order. */
    all: () => mats,
    /** Make the mats fit the game's sides. */
    deal() {
      replace(plans().map((plan) => mats.find((mat) => mat.key === keyOf(plan)) ?? createMat(visit, plan)));
    },
    show() {
      for (const mat of mats) mat.show();
    },
    clear: () => replace([]),
  };
}

/** @param {Plan} plan */
const keyOf = (plan) => `mat ${Object.values(plan).join(" ")}`;

/** @param {Visit} visit @param {Plan} plan */
function createMat({ state, race }, plan) {
  const { index, edge, keyboards } = plan;
  const side = () => gameOf(state).sides[index];
  const press = (/** @type {number} */ at) => race.press(side(), at);
  const row = createRow(
    edge
      ? {
          turn: TURNS[edge],
          onMove: (move, at) => race.move(side(), move, at),
          queued: () => race.queuedMoves(side()),
        }
      : {},
  );
  const pad = edge && h("button", { class: "pad", "data-action": "slap" });
  const bindings = keyboards.map((player, nth) => {
    const own = CARDS.filter((card) => side().holders[card - 1] === plan.seats[nth]);
    return bindKeys(row, { player, cards: keyboards.length > 1 ? own : CARDS, onSlap: press });
  });
  const isStray = (/** @type {PointerEvent} */ event) => mayPlay(state, side()) && isNearMiss(row.el, event);
  if (pad) bindings.push(onPress(pad, press, isStray));
  let score = -1;
  let marked = "";
  /** @type {unknown} */
  let shownSide = null;
  /** @type {(() => void) | undefined} */
  let guide;

  /** @param {HTMLElement} pad */
  async function fetchGuide(pad) {
    guide = () => {};
    const { createGuide } = await insist(() => import("./guide.js"));
    guide = createGuide(state, { index, row: row.el, pad });
    if (row.el.isConnected) guide();
  }

  return {
    ...plan,
    key: keyOf(plan),
    row: row.el,
    pad,
    /** It runs for every mat at every move, so a rival's does next to nothing. */
    show() {
      const now = side();
      const wrong = rowVerdict(state, now).wrongCards;
      if (`${wrong}` !== marked)
        for (const card of CARDS) row.cards[card - 1].toggleAttribute("data-wrong", wrong.includes(card));
      marked = `${wrong}`;
      if (!edge && now === shownSide) return;
      shownSide = now;
      if (edge) {
        const seats = mySeats(state).map((seat) => seat.id);
        const held = CARDS.filter((card) => seats.includes(now.holders[card - 1]));
        row.show(layoutOf(state, now), { held, frozen: !mayPlay(state, now) });
        if (guide) guide();
        else if (pad && now.helped) fetchGuide(pad);
      } else row.show(now.layout);
      if (now.score !== score) row.el.dataset.score = String(now.score);
      score = now.score;
      // At the podium no mat has an edge.
      const mine = edge !== null || (state.room.phase === "over" && mySeatsIn(state, now).length > 0);
      row.el.toggleAttribute("data-mine", mine);
    },
    destroy() {
      for (const unbind of bindings) unbind();
      row.destroy();
    },
  };
}
