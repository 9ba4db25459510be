/** The eight faces. A number fills its card with colour; a picture stands on white paper. */

import { COLOUR_OF } from "../net/constants.js";
import {
  BLUE,
  CARD_COLOURS,
  GREEN,
  INK,
  line,
  MARIGOLD,
  mirrored,
  moved,
  ORANGE,
  oval,
  PAPER,
  PINK,
  patch,
  pattern,
  picture,
  piece,
  RED,
  tube,
  YELLOW,
} from "./paper.js";

/** @param {string} face */
export const colourOf = (face) => COLOUR_OF[/** @type {keyof typeof COLOUR_OF} */ (face)];

/** Drawn rather than typeset, so that they are as bold on every device. @type {Record<string, string>} */
const NUMERALS = {
  1: "M-9-11 3-20V20",
  2: "M-12-11C-9-24 13-23 12-8 11 2-5 9-12 19H13",
  3: "M-11-15C-3-25 16-19 10-6Q7-1-1-1C19-1 16 20 0 20Q-8 20-12 14",
  4: "M-5-20-15 8H15M7-7V20",
};

/** @type {Record<string, string>} */
export const FIGURES = {
  chicken:
    line("M-6 22v10m-5 1 5-1 5 1M7 22v10m-5 1 5-1 5 1", 3) +
    piece("M-22 6C-34 2-37-8-33-12q4-1 7 2c-4-8-2-14 3-14 5 2 9 10 10 20Z", ORANGE) +
    piece("M2-20c-6-7 1-14 5-8 0-9 10-9 10-1 6-4 11 4 3 9Z", RED) +
    piece("M22-9c7 3 7 12 1 11q-5-2-1-11", RED) +
    piece("M20-18 34-12 21-6Z", ORANGE) +
    piece("M-26-6Q-16-1-8-4q5-2 6-8C0-29 23-28 23-12q0 5 1 11C27 15 15 25 0 25-17 25-28 12-26-6Z", YELLOW) +
    piece("M-15 5Q-3 2 8 5C8 19-12 20-15 5Z", MARIGOLD, 2.2) +
    patch(oval(13, -13, 2.8), INK),
  cactus:
    tube("M-22-11v8q0 11 14 11M22-18v9q0 11-14 11", 11, GREEN) +
    piece("M-10 29V-20c0-15 20-15 20 0V29Z", GREEN) +
    line("M-14 7.5h6M14 1.5H8", 9, GREEN) +
    line("M-3-20v12m0 8v5M4-10V0m0 9v12M-3 13v8M-22-10v6M22-17v7", 2.2, "#a8eb9a") +
    piece("M-17 32q17-11 34 0-17 6-34 0", MARIGOLD) +
    piece("M0-29-7-36l5 1 2-5 3 5 5-1Z", PINK, 2),
  skull:
    piece("M-15 17C-37 8-32-31 0-31S37 8 15 17v8q0 7-7 7H-8q-7 0-7-7Z", "#9fd0ff") +
    mirrored(
      patch(oval(12, -3, 10.5), BLUE),
      patch(oval(12, -3, 7.5), INK),
      patch(oval(14, -6, 2.2), PAPER),
      line("M7 22v9", 2.4),
      patch(oval(8, -20, 2), PAPER),
    ) +
    line("M0 22v9", 2.4) +
    patch("M0 6l5 9H-5Z", INK) +
    patch("M0-27q6 6 0 12-6-6 0-12", BLUE),
  chili:
    piece("M3-18C13-26 29-19 28-4 26 18 0 37-29 23q-6-4 0-6C-10 13-3-1 3-18Z", RED) +
    line("M20-4Q17 8 6 16", 3.5, "#ffb3a3") +
    tube("M17-22q2-8-6-11", 3.4, GREEN) +
    piece("M1-15C4-28 27-28 29-11l-8-3-5 5-5-6Z", GREEN),
};

/** The hat alone, about 100 wide, with the middle of its brim at the origin. */
export const SOMBRERO = (() => {
  const crown = "M-23-4C-19-24-14-42 0-42S19-24 23-4Z";
  const brim = "M-54-17Q0 0 54-17C57 21-57 21-54-17Z";
  return (
    line(crown + brim, 10, PAPER) +
    piece(crown, MARIGOLD, 3.2) +
    piece("M-20-20Q0-14 20-20L23-3H-23Z", PINK, 3.2) +
    piece(brim, MARIGOLD, 3.2) +
    line("M-42-5l8 5 7-3 7 6 7-4 6 5 7-5 7 5 6-5 7 4 7-6 7 3 8-5", 3.6, RED)
  );
})();

/** The shapes of a face, 100 across. @param {string} face */
export function faceShapes(face) {
  const colour = colourOf(face);
  const card = piece(oval(0, 0, 48.7), CARD_COLOURS[colour]) + pattern(colour, 41, 8.5);
  if (face in FIGURES) return card + patch(oval(0, 0, 36), PAPER) + moved("scale(.95)", FIGURES[face]);
  const [fill, shade] = colour === "yellow" ? [INK, "#e09600"] : [PAPER, INK];
  return card + moved("translate(1.5 3)", line(NUMERALS[face], 12, shade)) + line(NUMERALS[face], 11.5, fill);
}

/** @param {string} face */
export function drawFace(face) {
  return picture(faceShapes(face));
}

/** One image of a spiral, 104 across. @param {string} face @param {boolean} hatted */
export function imageShapes(face, hatted) {
  const card = patch(oval(0, 0, 52), PAPER) + faceShapes(face);
  if (!hatted) return card;
  return (
    moved("translate(0 7) scale(.93)", card) + moved("translate(2 -33) rotate(7) scale(1.04 .86)", SOMBRERO)
  );
}
