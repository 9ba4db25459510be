/** The small game that the peers run: four seats, each with a row of four cards and our three moves. */

export { applyMove } from "../../src/tornaloco/web/cards/moves.js";

export const SEATS = 4;
export const OPENING = "1 2 3 4";

const CARDS = [1, 2, 3, 4];
export const MOVES = CARDS.flatMap((card) => [
  ["flip", card, 0],
  ...[0, ...CARDS].map((target) => ["place", card, target]),
  ...CARDS.map((target) => ["tuck", card, target]),
]);

const LEGAL = new Set(MOVES.map(String));

export const isMove = (move) => Array.isArray(move) && LEGAL.has(String(move));
