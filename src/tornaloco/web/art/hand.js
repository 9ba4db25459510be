import { line, MARIGOLD, ORANGE, PAPER, PINK, patch, picture, piece, TEAL, VIOLET } from "./paper.js";

const SKINS = ["#f2b98a", "#9a5b36", "#ffd6b3", "#c9844f", "#6e4027", "#e3a26f"];
const CUFFS = [PINK, TEAL, MARIGOLD, VIOLET, "#8cc63f", ORANGE];

/** An open hand, 100 high. @param {string} skin @param {string} cuff */
export function handShapes(skin, cuff) {
  const fingers = "M-12 16-35-3M-11 0-18-33M1-2V-40M12 0 19-34M19 8 34-18";
  const palm = "M-19-4H22C28 14 22 26 16 36H-13C-22 24-21 12-19-4Z";
  return (
    line(fingers, 17.5) +
    line(palm, 5.5) +
    line(fingers, 12, skin) +
    patch(palm, skin) +
    piece("M-17 33H20l2 14H-19Z", cuff) +
    line("M-11 42l4-4 4 4 4-4 5 4 4-4 4 4", 2, PAPER)
  );
}

/** A slapping hand. Its cuff has the colour of team `tone`. */
export function drawHand(tone = 0) {
  const index = Math.abs(tone) % SKINS.length;
  return picture(handShapes(SKINS[index], CUFFS[index]));
}
