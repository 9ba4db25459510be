import { SOMBRERO } from "./faces.js";
import { handShapes } from "./hand.js";
import {
  INK,
  line,
  moved,
  ORANGE,
  oval,
  PAPER,
  PINK,
  patch,
  picture,
  piece,
  scallops,
  TEAL,
  VIOLET,
} from "./paper.js";

/** @type {Record<string, {ground: string, symbol: string}>} */
const SPICES = {
  hand: { ground: ORANGE, symbol: moved("scale(.72)", handShapes(PAPER, PINK)) },
  sombrero: { ground: VIOLET, symbol: moved("translate(0 10) rotate(-8) scale(.74)", SOMBRERO) },
  reverse: {
    ground: TEAL,
    symbol:
      piece(oval(-25, 14, 9) + oval(-4, 14, 7.5) + oval(14, 14, 6) + oval(29, 14, 4.5), PAPER) +
      line("M27-4C24-28-10-30-19-12", 7) +
      piece("M-25-3-28-22-9-13Z", INK),
  },
};

/** The shapes of a spice's badge, 100 across. @param {string} spice */
export function spiceShapes(spice) {
  const { ground, symbol } = SPICES[spice];
  return piece(scallops(16, 44), PAPER) + patch(oval(0, 0, 41), ground) + symbol;
}

/** @param {string} spice */
export function drawSpice(spice) {
  return picture(spiceShapes(spice));
}
