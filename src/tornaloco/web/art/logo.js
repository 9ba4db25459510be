import { INK, line, MARIGOLD, moved, ORANGE, PAPER, PINK, picture, TEAL } from "./paper.js";

const RING = "M0-20C22-20 22 20 0 20S-22-20 0-20";
const WHIRL = "M1 1C-8 4-9-9 1-10 16-10 16 13-1 14-24 14-25-22 0-24q10 0 16 5";

/** Each letter's strokes, the middle of its place in the word, and its tilt in degrees. @type {[string, number, number][]} */
const LETTERS = [
  ["M-17-23H17M0-23V22", 28, -7],
  [RING, 72, 4],
  ["M-12 21V-20C20-24 20 3-10 3H-2L13 21", 117, -3],
  ["M-14 21V-20L14 21V-20", 162, 4],
  ["M-16 21 0-21 16 21M-9 10H9", 210, -3],
  ["M-9-21V20H13", 253, 4],
  [WHIRL, 303, 0],
  ["M13-15C-22-38-26 38 13 15", 350, -5],
  [RING, 396, 6],
];
const COLOURS = [PINK, MARIGOLD, TEAL, ORANGE, PINK, TEAL, MARIGOLD, PINK, TEAL];

export function drawLogo() {
  /** @param {(strokes: string, index: number) => string} draw */
  const word = (draw) =>
    LETTERS.map(([strokes, x, tilt], index) =>
      moved(`translate(${x} ${index % 2 ? 45 : 41}) rotate(${tilt})`, draw(strokes, index)),
    ).join("");
  /** @param {string} strokes */
  const weight = (strokes) => (strokes === WHIRL ? 8 : 12);
  return picture(
    moved(
      "translate(0 5)",
      word((strokes) => line(strokes, 28, INK)),
    ) +
      word((strokes) => line(strokes, 28, PAPER)) +
      word(
        (strokes, index) =>
          line(strokes, weight(strokes) + 6) + line(strokes, weight(strokes), COLOURS[index]),
      ),
    "-6 0 436 90",
  );
}
