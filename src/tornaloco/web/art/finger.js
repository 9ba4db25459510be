import { line, moved, PAPER, PINK, piece } from "./paper.js";

/** A pointing hand, with its fingertip at the origin. */
export const FINGER = moved(
  "rotate(-18) scale(.9)",
  piece("M-12 72H30v14H-12Z", PINK, 3.5),
  piece(
    "M-8 42V6C-8-5 8-5 8 6V28c3-6 12-5 13 2 4-4 11-2 12 4 6-2 9 3 9 8q0 22-12 32H-10L-26 47c-4-9 7-14 12-6l6 7Z",
    PAPER,
    3.5,
  ),
  line("M8 28v12M21 30v11M33 34v9", 2.5),
);
