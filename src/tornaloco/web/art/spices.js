/** All that the page draws for a spice. Its words are `spice.NAME`, `.effect` and `.ruling`. */

import { faceShapes, imageShapes, SOMBRERO } from "./faces.js";
import { handShapes } from "./hand.js";
import {
  INK,
  line,
  MARIGOLD,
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
  VIOLET,
} from "./paper.js";

/** @import {Spice} from "../net/protocol.js" */

/**
 * @typedef {object} SpiceArt
 * @property {string} symbol
 * @property {string} ground Behind the symbol.
 * @property {string} stage The whole stage takes this colour, under ink.
 * @property {() => Figure[]} sketch Its lesson, at a glance.
 * @property {boolean} [inwards] The spiral's arrows point to its centre.
 */

/** @typedef {{shapes: string, look?: "hopping" | "turning" | "wide"} | "arrow"} Figure */

/** Cards in a sketch are blank, so that nobody takes them for the sequence in play. */
const BLANK = piece(oval(0, 0, 40), MARIGOLD, 5);

/** Blank cards, the spiral's centre first. */
const IN_ORDER =
  moved("translate(-33)", piece(star(10, 12, 17), PAPER, 2), piece(oval(0, 0, 9), MARIGOLD, 2)) +
  piece(oval(-2, 0, 11) + oval(21, 0, 9) + oval(41, 0, 7), MARIGOLD, 2);

/** @type {Record<Spice, SpiceArt>} */
export const SPICE_ART = {
  hand: {
    symbol: moved("scale(.72)", handShapes(PAPER, PINK)),
    ground: ORANGE,
    stage: "#5fd6cf",
    sketch: () => Array(3).fill({ shapes: BLANK, look: "hopping" }),
  },
  sombrero: {
    symbol: moved("translate(0 10) rotate(-8) scale(.74)", SOMBRERO),
    ground: VIOLET,
    stage: MARIGOLD,
    sketch: () => [
      { shapes: imageShapes("1", true) },
      "arrow",
      { shapes: faceShapes("chicken"), look: "turning" },
    ],
  },
  reverse: {
    symbol:
      piece(oval(-25, 14, 9) + oval(-4, 14, 7.5) + oval(14, 14, 6) + oval(29, 14, 4.5), PAPER) +
      line("M27-4C24-28-10-30-19-12", 7) +
      piece("M-25-3-28-22-9-13Z", INK),
    ground: TEAL,
    stage: "#bfa0ff",
    sketch: () => [
      { shapes: IN_ORDER, look: "wide" },
      "arrow",
      { shapes: moved("scale(-1 1)", IN_ORDER), look: "wide" },
    ],
    inwards: true,
  },
};

/** The shapes of a spice's badge, 100 across. @param {Spice} spice */
export function spiceShapes(spice) {
  const { ground, symbol } = SPICE_ART[spice];
  return piece(scallops(16, 44), PAPER) + patch(oval(0, 0, 41), ground) + symbol;
}

/** @param {Spice} spice */
export function drawSpice(spice) {
  return picture(spiceShapes(spice));
}
