import { INK, line, oval, PAPER, patch, picture, piece } from "./paper.js";

const SHEET =
  "M26 40C28 19 42 7 60 8s32 15 30 36c-1 16-3 32-8 48l-11-9-11 10-10-11-12 9-8-12-15 5c6-13 9-29 11-44z";

/** A paper ghost in a hurry, with a hem cut like bunting. */
export function drawGhost() {
  return picture(
    line("M5 36h12M2 50h11M4 64h6", 3.5, "#bfa0ff") +
      piece(SHEET, PAPER, 3.5) +
      patch("M33 67l5-5 4 6-5 5zM49 70l5-5 4 6-5 5zM65 71l5-5 4 6-5 5z", "#5fd6cf") +
      patch(oval(43, 48, 5) + oval(81, 49, 4.5), "#ff8fbf") +
      patch(oval(51, 37, 4.5, 6.5) + oval(74, 38, 4.5, 6.5), INK) +
      piece("M55 49c3 10 13 10 15 0z", "#d4126b", 3.5),
    "0 0 100 100",
  );
}
