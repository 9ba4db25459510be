/** One bird at three ages. It says nothing of how anyone looks. */

import {
  INK,
  line,
  MARIGOLD,
  ORANGE,
  oval,
  PAPER,
  PINK,
  patch,
  picture,
  piece,
  TEAL,
  YELLOW,
} from "./paper.js";

/** @param {number} x @param {number} y */
const face = (x, y) => patch(oval(x, y, 3.6), INK) + piece(`M${x + 10} ${y - 2}l13 5-13 6Z`, ORANGE, 3);

/** @type {Record<import("../net/protocol.js").PlayerPace, string>} */
const BIRDS = {
  little_kid:
    piece(oval(0, 8, 18), YELLOW, 4) +
    face(5, 4) +
    piece("M-24 16l9 8 7-7 8 8 8-8 7 7 9-8C27 55-27 55-24 16Z", PAPER, 4),
  kid:
    line("M-7 32v13h7M8 32v13h7M3-24q-2-7-8-8M3-24q2-8 8-9", 4) +
    piece("M-29 4Q-20 8-15-2C-18-32 26-32 24-2 32 40-30 46-29 4Z", MARIGOLD, 4) +
    line("M-12 13q6 12 17 3", 3.5) +
    face(11, -9),
  grown_up:
    line("M-7 30v15h7M9 30v15h7", 4) +
    piece("M-24 6C-50 6-50-22-38-26q2 10 8 10-2-12 6-14-2 16 8 24Z", TEAL, 4) +
    piece("M3-32c-6-14 5-16 7-9 2-10 13-8 11 1 9-3 10 7 3 10Z", PINK, 4) +
    piece("M-32-4Q-12 4-3-14C-4-42 32-42 30-14 44 44-38 48-32-4Z", PAPER, 4) +
    line("M-15 11q10 15 25 2", 3.5) +
    face(17, -21),
};

/** @param {keyof typeof BIRDS} pace */
export const drawPace = (pace) => picture(BIRDS[pace]);
