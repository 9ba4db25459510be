/** The two sides of a Tornado card, drawn 200 across. */

import { imageShapes } from "../art/faces.js";
import {
  around,
  CARD_COLOURS,
  INK,
  line,
  MARIGOLD,
  moved,
  oval,
  PAPER,
  PINK,
  patch,
  pattern,
  picture,
  piece,
  polar,
  scallops,
  star,
} from "../art/paper.js";
import { pedroShapes } from "../art/pedro.js";
import { SPICE_ART, spiceShapes } from "../art/spices.js";
import { animate } from "../ui/motion.js";
import { parseTornado } from "./moves.js";

/** @import {Spice} from "../net/protocol.js" */

const VIEW = "-100 -100 200 200";
const NIGHT = "#34175a";
const RIBBON = "#a678f5";

/** How far round the spiral each image lies, in degrees. The first is in its eye. */
const STOPS = [0, 330, 414, 492];
const TAIL_DEGREES = 590;
/** An image's radius, by how many there are. */
const RADII = [44, 29, 28.5, 28.5];

/** The spiral's turns draw closer together, which leaves the most room for the images. @param {number} degrees */
const reach = (degrees) => 7.65 * degrees ** 0.36;

/**
 * The middle of each image, from the centre outwards.
 * @param {number} count @param {number} angle in degrees @param {boolean} clockwise
 */
export function imageSpots(count, angle, clockwise) {
  return STOPS.slice(0, count).map((stop) => polar(reach(stop), angle + (clockwise ? stop : -stop)));
}

/** The ribbon that the images ride on, with arrows that point the way to read. @param {number} count @param {boolean} inwards */
function ribbon(count, inwards) {
  const steps = Array.from({ length: TAIL_DEGREES / 10 + 1 }, (_, step) => step * 10);
  /** @param {number} side */
  const edge = (side) => steps.map((at) => polar(reach(at) + side * Math.min(6.5, at / 28), at));
  /** @param {number} at @param {string} shape */
  const along = (at, shape) => moved(`rotate(${at}) translate(${reach(at)}) rotate(-4)`, shape);
  const arrows = [200, 240, 280, 372, 453, 535, 563, ...STOPS.slice(count)];
  return (
    patch(`M${edge(1).join(" ")} ${edge(-1).reverse().join(" ")}Z`, RIBBON) +
    along(TAIL_DEGREES, patch(inwards ? "M-13 14H13L0-6Z" : "M-13-1H13L0 17Z", RIBBON)) +
    arrows
      .map((at) => along(at, line(inwards ? "M-3.5 2 0-2 3.5 2" : "M-3.5-2 0 2 3.5-2", 2.6, PAPER)))
      .join("")
  );
}

/** @param {string[]} faces @param {number} hatted @param {number} angle @param {boolean} clockwise @param {boolean} inwards */
function spiral(faces, hatted, angle, clockwise, inwards) {
  const radius = RADII[faces.length - 1];
  const images = imageSpots(faces.length, angle, clockwise).map((spot, index) =>
    moved(`translate(${spot}) scale(${radius / 52})`, imageShapes(faces[index], index === hatted)),
  );
  // Last, so that no neighbour covers the hat.
  if (hatted >= 0) images.push(...images.splice(hatted, 1));
  return (
    piece(scallops(28, 94), PINK, 2) +
    patch(oval(0, 0, 91), NIGHT) +
    moved(
      `rotate(${Number(angle)}) scale(1 ${clockwise ? 1 : -1})`,
      ribbon(faces.length, inwards),
      piece(star(14, radius + 4, radius + 13), PAPER, 1.5),
      patch(oval(0, 0, radius + 3.5), PINK),
    ) +
    images.join("")
  );
}

/** @param {string} colour */
function pedro(colour) {
  return (
    piece(scallops(28, 94), CARD_COLOURS[colour], 2) +
    pattern(colour, 81, 18) +
    patch(oval(0, 0, 67), PAPER) +
    moved("translate(0 2) scale(1.3)", pedroShapes(colour, "happy"))
  );
}

/** @param {{card: string, angle?: number, clockwise?: boolean, spice?: Spice | null}} drawing */
export function drawTornado({ card, angle = 0, clockwise = true, spice }) {
  const { pedro: colour, faces, hatted } = parseTornado(card);
  const inwards = Boolean(spice && SPICE_ART[spice].inwards);
  return picture(colour ? pedro(colour) : spiral(faces, hatted, angle, clockwise, inwards), VIEW);
}

/** @param {Spice | null} [spice] */
export function drawBack(spice) {
  const blades = around(9, (at) => {
    return `M0 0Q${polar(58, at - 40)} ${polar(80, at + 10)}A80 80 0 0 1 ${polar(80, at + 30)}Q${polar(52, at - 18)} 0 0`;
  });
  const whirl = "M1 1C-7 3-8-8 1-9 14-9 14 12-1 12-21 12-21-19 0-20q12 0 18 8";
  return picture(
    piece(scallops(28, 94), PINK, 2) +
      line(
        around(28, (at, step) => `M${polar(89, at + step / 2)}h0`),
        5,
        PAPER,
      ) +
      piece(oval(0, 0, 81), "#a30d55", 2) +
      patch(blades, MARIGOLD) +
      (spice
        ? moved("scale(1.3)", spiceShapes(spice))
        : piece(oval(0, 0, 31), INK) + moved("translate(0 3)", line(whirl, 5, PAPER))),
    VIEW,
  );
}

/** The reveal. The clock is already running, so the card is whole and legible from its first frame. @param {Element} el */
export function spinIn(el) {
  return animate(el, { transform: ["rotate(-40deg) scale(.86)", "none"] }, 200);
}
