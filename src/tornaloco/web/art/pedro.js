/** Pedro Tornado: a small whirlwind who is delighted with the mess he makes. */

import {
  CARD_COLOURS,
  INK,
  line,
  mirrored,
  moved,
  oval,
  PAPER,
  PINK,
  patch,
  picture,
  piece,
  tube,
} from "./paper.js";

/** @typedef {"happy" | "cheer" | "dizzy"} Mood */

const GRIN =
  piece("M-11-5Q0-1 12-7C11 9-8 11-11-5Z", INK, 2) +
  patch("M-4 4Q2-1 7 2 2 8-4 4", "#ff7d9c") +
  patch("M-7-3.5Q1-1 8-4.5L7-1Q0 2-6-.5Z", PAPER);

/** @type {Record<Mood, string>} */
const EXPRESSIONS = {
  happy:
    piece(oval(-8, -18, 7.5, 9), "#fff", 2.2) +
    piece(oval(8, -19, 8.5, 10), "#fff", 2.2) +
    patch(oval(-6, -17, 3.8) + oval(6.5, -17.5, 4.2), INK) +
    patch(oval(-4.8, -18.5, 1.3) + oval(8, -19.2, 1.4), "#fff") +
    GRIN,
  cheer: mirrored(line("M4-14q5-10 11 0", 3)) + GRIN,
  dizzy:
    mirrored(piece(oval(9, -17, 8.5), "#fff", 2.2), line("M9-17q2-1 2 1c-1 4-7 2-6-2s9-5 9 1", 1.7)) +
    line("M-9 1q3-4 6 0t6 0 6 0"),
};

/** His shapes, 100 across. @param {string | undefined} colour one of the cards', or his own pink @param {Mood} mood */
export function pedroShapes(colour, mood) {
  const band = CARD_COLOURS[colour ?? ""] ?? PINK;
  const hands =
    mood === "cheer" ? "M-28-8q-15-4-15-22M28-8q15-4 15-22" : "M-26-4q-13 4-15 15M28-8q14-2 15-16";
  const gloves =
    mood === "cheer" ? oval(-43, -33, 5) + oval(43, -33, 5) : oval(-41, 13, 5) + oval(43, -27, 5);
  return (
    line(hands, 6.5, PAPER) +
    line(hands, 3.2) +
    piece(gloves, PAPER, 2.2) +
    tube("M3 38q-5 4 1 6", 3, band) +
    tube("M0 33q6 3 13-1", 7, PAPER) +
    tube("M-9 21q13 6 26-1", 9, band) +
    tube("M-18 7Q0 17 19 7", 11, PAPER) +
    piece("M-35-32C-35-14-30-4-22 4Q0 17 22 4C30-4 35-14 35-32Z", PAPER) +
    piece(oval(0, -34, 36, 9.5), band) +
    line("M-20-35c8-6 40-4 40 1s-24 5-26 1q2-3 12-2", 2.2, colour === "yellow" ? INK : PAPER) +
    mirrored(patch(oval(20, -5, 4.5, 3), "#ffb0c4")) +
    moved("translate(0 2)", EXPRESSIONS[mood])
  );
}

/** @param {string} [colour] @param {Mood} [mood] */
export function drawPedro(colour, mood = "happy") {
  return picture(pedroShapes(colour, mood));
}
