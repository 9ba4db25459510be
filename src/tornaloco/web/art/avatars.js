/** Twelve animals, then those that stars earn. None is on a Rapido card, so an avatar is never mistaken for one. */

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
  scallops,
  star,
  TEAL,
  tube,
  VIOLET,
} from "./paper.js";
import { pedroShapes } from "./pedro.js";

const BROWN = "#a8643a";
const BLUSH = "#ffa9c2";
const LIME = "#8cc63f";

/** @param {number} x @param {number} y */
const eyes = (x, y, size = 4) =>
  mirrored(patch(oval(x, y, size), INK), patch(oval(x + 1, y - 1.4, size / 3), PAPER));
/** @param {number} y */
const smile = (y, half = 7) => line(`M${-half} ${y}q${half} ${half} ${2 * half} 0`);
/** @param {number} y */
const snout = (y) => piece(`M-4 ${y}h8l-4 4Z`, INK) + mirrored(line(`M0 ${y + 4}q2 7 8 3`, 2.2));

/** @type {Record<string, [ground: string, shapes: string]>} */
const ANIMALS = {
  fox: [
    "#8fe0da",
    mirrored(piece("M6-18 29-35q5 16-1 33Z", ORANGE), patch("M17-19l9-8v14Z", INK)) +
      piece("M0-22Q28-22 37 8 20 26 0 33-20 26-37 8-28-22 0-22", ORANGE) +
      mirrored(patch("M34 8Q20 24 0 31C4 12 16 4 34 8", PAPER)) +
      eyes(13, 1) +
      patch(oval(0, 26, 6, 4.5), INK),
  ],
  axolotl: [
    "#7fb5ff",
    mirrored(tube("M20-10 29-26M26-2 39-11M27 9 40 9", 6, PINK)) +
      piece(oval(0, 6, 30, 24), "#ffcfdd") +
      eyes(16, 4) +
      smile(13, 9),
  ],
  frog: [
    "#ffd666",
    mirrored(piece(oval(18, -16, 13), LIME)) +
      piece(oval(0, 9, 35, 23), LIME) +
      mirrored(
        patch(oval(18, -16, 11.7), LIME),
        patch(oval(18, -16, 8), PAPER),
        patch(oval(25, 13, 4), BLUSH),
      ) +
      eyes(17, -16, 4.5) +
      line("M-17 10Q0 27 17 10"),
  ],
  owl: [
    "#ffb3d3",
    piece("M-29-31Q0-18 29-31C42 10 28 34 0 34S-42 10-29-31Z", VIOLET) +
      mirrored(piece(oval(14, -2, 14), PAPER)) +
      eyes(13, -2, 6.5) +
      piece("M0 6l6 6-6 10-6-10Z", MARIGOLD, 2.2),
  ],
  cat: [
    "#c9b0ff",
    mirrored(piece("M6-19 28-33q5 16 0 31Z", MARIGOLD), patch("M17-19l8-6v12Z", PINK)) +
      piece(oval(0, 6, 32, 26), MARIGOLD) +
      line("M0-18v9M-8-17v6M8-17v6", 3, BROWN) +
      eyes(14, 2) +
      snout(10) +
      mirrored(line("M22 11l17-2M22 16l15 4", 2)),
  ],
  llama: [
    "#ff9a6b",
    mirrored(piece("M9-16C6-34 12-43 18-42q8 10 2 28Z", PAPER)) +
      piece("M-23-6c0-24 46-24 46 0v26c0 23-46 23-46 0Z", PAPER) +
      moved("translate(0 -18) scale(1 .6)", piece(scallops(7, 13), PINK)) +
      patch(oval(0, 18, 14, 13), "#f0d3ae") +
      eyes(13, 1, 3.6) +
      snout(13),
  ],
  octopus: [
    "#b4e5f5",
    mirrored(tube("M17 10q10 16 20 3M7 14q1 22 15 18", 8, PINK)) +
      piece("M-22 15C-42-46 42-46 22 15Q0 24-22 15Z", PINK) +
      mirrored(patch(oval(11, -4, 7), PAPER)) +
      eyes(10, -3) +
      smile(8, 5),
  ],
  bear: [
    "#c3e67a",
    mirrored(piece(oval(23, -21, 11), BROWN), patch(oval(24, -22, 5), BLUSH)) +
      piece(oval(0, 5, 31, 28), BROWN) +
      patch(oval(0, 16, 14, 12), "#f5d7b0") +
      eyes(14, -1) +
      snout(11),
  ],
  toucan: [
    "#5fd6cf",
    piece("M-31 34C-46-6-32-30-10-28 10-26 10 10 6 42Q-14 46-31 34Z", INK) +
      patch("M-22-8C-22-26 2-24 3-8V20C-14 24-22 10-22-8", PAPER) +
      piece("M0-21C26-27 42-10 41 10Q22 1 0 5Z", MARIGOLD) +
      piece("M29-16Q42-6 41 10L28 5Z", PINK) +
      line("M1-5q14-3 27 1", 2) +
      patch(oval(-10, -9, 4), INK),
  ],
  rabbit: [
    "#ff8fbf",
    mirrored(piece("M4-6C0-30 8-44 16-43c10 4 8 24 2 39Z", PAPER), line("M11-14q0-12 4-20", 4, BLUSH)) +
      piece(oval(0, 13, 27, 23), PAPER) +
      eyes(12, 8, 3.6) +
      snout(16),
  ],
  lion: [
    "#9ec5ff",
    piece(scallops(11, 34), "#d9571c") +
      mirrored(piece(oval(17, -18, 7), MARIGOLD)) +
      piece(oval(0, 3, 24), MARIGOLD) +
      patch(oval(0, 14, 12, 9), PAPER) +
      eyes(10, -2, 3.5) +
      snout(8),
  ],
  pufferfish: [
    "#a98bf0",
    piece(star(14, 28, 40), PAPER) +
      piece(oval(0, 0, 30), TEAL) +
      patch("M-27 9Q0 1 27 9C18 35-18 35-27 9", "#d6fff4") +
      mirrored(piece(oval(13, -7, 8.5), PAPER, 2.2)) +
      eyes(11, -6) +
      piece(oval(0, 12, 5), PINK, 2.2),
  ],
  armadillo: [
    "#ffe08a",
    piece("M-38 22C-44-36 44-36 38 22Q0 34-38 22Z", BROWN) +
      line("M-29 22C-32-24 32-24 29 22M-33-6l6 4M33-6l-6 4M0-21v8", 2.2) +
      mirrored(piece("M8-6C8-24 16-34 24-32q4 14-6 30Z", BLUSH)) +
      piece("M-20 2C-20-16 20-16 20 2 18 18 9 24 7 36H-7C-9 24-18 18-20 2Z", "#e8c39a") +
      piece("M-11-10Q0-14 11-10L0 6Z", BROWN, 2) +
      eyes(10, 7, 3.6) +
      piece(oval(0, 35, 8, 5), PINK, 2.2),
  ],
  flamingo: [
    "#7fe3d8",
    tube("M-16-10C-34 8 4 16-10 39", 13, "#ff8fbf") +
      piece("M-22-24l-9-8 12 1-3-10 12 7Z", PINK) +
      piece(oval(-6, -15, 20, 18), "#ff8fbf") +
      piece("M9-23C30-24 40-8 33 14Q24-2 8-4Z", PAPER) +
      piece("M31-14Q39-3 33 14L24 2Z", INK) +
      patch(oval(-3, -18, 7), PAPER) +
      patch(oval(-2, -18, 4), INK),
  ],
  iguana: [
    "#ffb38a",
    piece("M-18-18-17-34-8-26 0-42 8-26 17-34 18-18Z", VIOLET) +
      piece("M-16 22Q0 56 16 22Z", MARIGOLD) +
      piece("M-22-20Q0-28 22-20L34 12Q0 44-34 12Z", "#3fb56b") +
      mirrored(piece(oval(22, -8, 11), LIME), patch(oval(22, -8, 7), PAPER), patch(oval(5, 6, 1.8), INK)) +
      eyes(21, -8) +
      line("M-22 13Q0 28 22 13"),
  ],
  bat: [
    "#ffe9a8",
    mirrored(
      piece("M16 0 42-12q6 16-2 32-5-6-9 2-6-6-13 2Z", "#4b2a80"),
      piece("M4-16 22-38q7 16 0 32Z", VIOLET),
      patch("M13-17l7-10v14Z", BLUSH),
    ) +
      piece(oval(0, 6, 25), VIOLET) +
      mirrored(patch(oval(10, 1, 8), PAPER), piece("M3 19l3 7 3-9Z", PAPER, 1.5)) +
      eyes(9, 1) +
      smile(15, 10),
  ],
  jaguar: [
    "#3fb56b",
    mirrored(piece(oval(24, -21, 10), ORANGE), patch(oval(24, -21, 4.5), INK)) +
      piece(oval(0, 4, 33, 29), ORANGE) +
      mirrored(line("M8-17q5-3 6 2M22-9q5 0 4 5M25 9q4 3 0 7M0-11h0M0-20h0", 3.5)) +
      patch(oval(0, 19, 15, 12), PAPER) +
      mirrored(piece("M6 2Q13-8 21-1 14 8 6 2Z", "#d7f57a", 2)) +
      eyes(13, 0, 3) +
      snout(13),
  ],
  pedro: ["#34175a", moved("translate(0 3) scale(.82)", pedroShapes(undefined, "happy"))],
};

export const AVATAR_NAMES = Object.keys(ANIMALS);

/** @param {number} index */
export function drawAvatar(index) {
  const [ground, shapes] = ANIMALS[AVATAR_NAMES[index] ?? AVATAR_NAMES[0]];
  return picture(piece(oval(0, 0, 48.5), ground) + shapes);
}
