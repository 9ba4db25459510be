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

/** @type {Record<string, string>} */
const TINTS = { green: "#b5f0b0", blue: "#bfe0ff", red: "#ffbfae", yellow: "#fff1b0" };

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
  cheer: mirrored(piece(oval(8, -18, 8, 9), "#fff", 2.2), line("M4-16q4-7 8 0", 2.8)) + GRIN,
  dizzy:
    mirrored(piece(oval(9, -17, 8.5), "#fff", 2.2), line("M9-17q2-1 2 1c-1 4-7 2-6-2s9-5 9 1", 1.7)) +
    tube("M-9 1q3-4 6 0t6 0 6 0", 2, PAPER),
};

/** The gusts that he is made of, from the ground up: the middle, half the width and the tilt of each. */
const GUSTS = [
  [9, 41, 5, -14],
  [2, 34, 10, 8],
  [-4, 25, 16, 9],
  [-3, 14, 23, -3],
  [0, 1, 30, -6],
  [2, -13, 35, -7],
  [1, -27, 40, -8],
];

/** His shapes, 100 across. @param {string | undefined} colour one of the cards', or his own pink @param {Mood} mood */
export function pedroShapes(colour, mood) {
  const band = CARD_COLOURS[colour ?? ""] ?? PINK;
  const tint = TINTS[colour ?? ""] ?? "#ffc9e0";
  const gusts = GUSTS.map(([x, y, half, tilt], index) => {
    const depth = 4 + half / 6;
    const shape = `M${-half} ${-depth}c-7 ${depth * 3.2} ${2 * half + 7} ${depth * 3.2} ${2 * half} 0Z`;
    return moved(`translate(${x} ${y}) rotate(${tilt})`, piece(shape, index % 2 ? tint : band, 2.3));
  });
  const arms =
    mood === "cheer" ? "M-22 10q-22 0-24-20M22 5q21-1 24-19" : "M-20 12q-16 0-19 13M22 5q20 1 24-15";
  const fists = mood === "cheer" ? oval(-46, -12, 5) + oval(46, -16, 5) : oval(-39, 27, 5) + oval(46, -12, 5);
  return (
    tube("M24 22q9-2 8 4t-12 6M-20 37q-9 0-7 5t12 3", 1.4, PAPER) +
    line(arms, 6.5, PAPER) +
    line(arms, 3.2) +
    piece(fists, PAPER, 2.2) +
    gusts.join("") +
    moved(
      "translate(0 -36) rotate(-8)",
      piece(oval(0, 0, 41, 9), tint, 2.3),
      line("M-30 1C-24-8 30-7 28 0S-14 6-14 1q4-4 20-2", 2.2),
    ) +
    moved("translate(1 4) rotate(-7) scale(1.2)", EXPRESSIONS[mood])
  );
}

/** @param {string} [colour] @param {Mood} [mood] */
export function drawPedro(colour, mood = "happy") {
  return picture(pedroShapes(colour, mood));
}
