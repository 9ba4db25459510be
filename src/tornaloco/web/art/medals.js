import { INK, oval, PAPER, PINK, patch, picture, piece, scallops, star, TEAL, VIOLET } from "./paper.js";

/** One for each bot, by the metal of its face. @type {Record<import("../net/protocol.js").Level, string>} */
const METALS = { gentle: "#d98a4b", steady: "#c9d1dc", quick: "#ffc61f", fierce: VIOLET };

/** A rosette on two ribbons. @param {import("../net/protocol.js").Level} level */
export function drawMedal(level) {
  return picture(
    piece("M-22 10-34 52l15-6 10 12L2 16z", PINK) +
      piece("M22 10 34 52l-15-6-10 12L-2 16z", TEAL) +
      piece(scallops(14, 34), METALS[level]) +
      patch(oval(0, 0, 24), `${INK}22`) +
      piece(star(5, 9, 19), PAPER),
    "-50 -41 100 102",
  );
}
