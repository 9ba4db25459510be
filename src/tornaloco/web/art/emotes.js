import {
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
  picture,
  piece,
  RED,
  star,
  TEAL,
  VIOLET,
  YELLOW,
} from "./paper.js";

const HEAD = piece(oval(0, 0, 42), MARIGOLD, 3.5);
const DROP = piece("M0-12C12 4 7 11 0 11S-12 4 0-12Z", "#8fd3ff");

/** @type {Record<import("../net/protocol.js").EmoteName, string>} */
const SHAPES = {
  cheer:
    piece("M-42 42-20-18 18 20Z", PINK, 3.5) +
    line("M-26 4-4 26M-33 22l11 11", 5, PAPER) +
    line("M-4-16q10-8 2-16t6-12", 5, TEAL) +
    line("M16 4q8-10 14-2t14-4", 5, VIOLET) +
    moved("translate(26 -26)", piece(star(5, 8, 18), YELLOW)) +
    piece(oval(-24, -36, 5) + oval(36, 24, 5), ORANGE),
  laugh:
    HEAD +
    mirrored(line("M24-19 9-12l15 5", 4.5), moved("translate(39 8) rotate(-30)", DROP)) +
    piece("M-23 5H23C22 38-22 38-23 5Z", INK) +
    patch("M-12 25Q0 13 12 25 0 33-12 25", "#ff7d9c") +
    patch("M-19 7H19l-2 6H-17Z", PAPER),
  wow:
    HEAD +
    mirrored(piece(oval(16, -9, 10, 12), PAPER), patch(oval(15, -8, 4.5), INK), line("M8-29q8-5 16 1", 3)) +
    patch(oval(0, 21, 9, 12), INK),
  oops:
    HEAD +
    mirrored(
      patch(oval(14, -5, 4.5, 6), INK),
      line("M8-22q6 6 16 6", 3.5),
      patch(oval(27, 9, 6, 4), "#ff7d6b"),
    ) +
    line("M-16 22q4-7 8 0t8 0 8 0 8 0", 3.5) +
    moved("translate(36 -26) scale(1.2)", DROP),
  fire:
    piece(
      "M2-46C6-26 22-24 24-8q6-4 6-12C50 16 28 45 0 45S-48 14-24-20q1 9 7 12C-20-26-8-38 2-46Z",
      RED,
      3.5,
    ) +
    patch("M0-14C6 2 22 8 21 24 18 46-22 46-21 22q1-8 6-13 2 5 5 6Q-10-4 0-14", ORANGE) +
    patch("M0 12C18 30 8 40 0 40S-16 30 0 12", YELLOW),
  love:
    piece("M0-22C16-52 54-32 42 0Q32 24 0 42-32 24-42 0C-54-32-16-52 0-22Z", PINK, 3.5) +
    line("M-33-10q-1-13 11-15", 5, PAPER),
};

/** @param {keyof typeof SHAPES} name */
export function drawEmote(name) {
  return picture(SHAPES[name]);
}
