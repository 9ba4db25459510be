/** One move, shown three ways: by a finger that acts it out, by its keys, and in words. */

import { faceShapes } from "../../art/faces.js";
import { line, moved, oval, PAPER, PINK, patch, picture, piece, tube } from "../../art/paper.js";
import { gapX, LINE_FROM_TOP, ROW_WIDTH, spots } from "../../cards/geometry.js";
import { KEY_ROWS, keyLabel, keySets } from "../../cards/keymap.js";
import { applyMove, cardOf, parseLayout, pileOf, quickTuck } from "../../cards/moves.js";
import { faceInWords } from "../../cards/words.js";
import { h, svg } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { loop } from "../../ui/motion.js";

/** @import {CardMove} from "../../net/protocol.js" */

/** The hint is drawn over the row, at this many units to a card. */
const UNITS = 100;
const VIEW = `${(-ROW_WIDTH * UNITS) / 2} ${-LINE_FROM_TOP * UNITS} ${ROW_WIDTH * UNITS} ${ROW_WIDTH * UNITS * 0.4}`;

/** A pointing hand, with its fingertip at the origin. */
const FINGER = moved(
  "rotate(-18) scale(.9)",
  piece("M-12 72H30v14H-12Z", PINK, 3.5),
  piece(
    "M-8 42V6C-8-5 8-5 8 6V28c3-6 12-5 13 2 4-4 11-2 12 4 6-2 9 3 9 8q0 22-12 32H-10L-26 47c-4-9 7-14 12-6l6 7Z",
    PAPER,
    3.5,
  ),
  line("M8 28v12M21 30v11M33 34v9", 2.5),
);

/** @param {string} shapes */
function group(shapes) {
  return svg("g", null, ...picture(shapes).children);
}

/** @param {{x: number, y: number}} at */
const translated = ({ x, y }, scale = 1) => `translate(${x * UNITS}px, ${y * UNITS}px) scale(${scale})`;

/** @param {string} layout @param {number} card */
const spotOf = (layout, card) => spots(parseLayout(layout)).filter(({ face }) => cardOf(face) === card)[0];

/** A finger that acts out a move, to lay over the row. @param {string} layout @param {CardMove} move */
export function drawGesture(layout, [kind, card, target]) {
  const piles = parseLayout(layout);
  const from = spotOf(layout, card);
  const sheet = picture("", VIEW, "gesture");
  const finger = group(moved("translate(14 20)", FINGER));
  if (kind === "flip") {
    const ripple = group(line(oval(0, 0, 56), 7, PINK));
    sheet.append(ripple, finger);
    loop(
      finger,
      { transform: [translated(from, 1.25), translated(from, 0.92), translated(from, 1.25)] },
      1100,
    );
    loop(
      ripple,
      { transform: [1, 0.9, 1.25].map((scale) => translated(from, scale)), opacity: [1, 1, 0] },
      1100,
    );
    return sheet;
  }
  const pile = target ? pileOf(piles, target) : piles.length;
  const to = kind === "tuck" ? spotOf(layout, cardOf(piles[pile][0])) : { x: gapX(piles, pile), y: 0 };
  const [x1, y1, x2] = [from.x, from.y, to.x].map((length) => length * UNITS);
  const arrow = group(
    tube(`M${x1} ${y1 - 52}C${x1} -100 ${x2} -104 ${x2} -56`, 6, PINK) +
      piece(`M${x2 - 13} -62h26l-13 20Z`, PINK),
  );
  const ghost = group(`<g opacity=".6">${patch(oval(0, 0, 52), PAPER)}${faceShapes(from.face)}</g>`);
  sheet.append(arrow, ghost, finger);
  const transform = [from, from, to, to, to].map((at) => translated(at));
  const offset = [0, 0.2, 0.65, 0.9, 1];
  loop(finger, { transform, offset, opacity: [1, 1, 1, 1, 0] }, 2000);
  loop(ghost, { transform, offset, opacity: [0, 1, 1, 1, 0] }, 2000);
  return sheet;
}

/** The keys that make a move, in order. @param {string} layout @param {CardMove} move */
export function keysFor(layout, move) {
  const [kind, card, target] = move;
  const piles = parseLayout(layout);
  /** @param {number} of */
  const column = (of) => piles.flat().findIndex((face) => cardOf(face) === of);
  /** @param {CardMove[0]} row @param {number} index */
  const key = (row, index) => keySets()[0][KEY_ROWS.indexOf(row) * 4 + index];
  if (kind === "flip" || `${move}` === `${quickTuck(piles, card)}`) return [key(kind, column(card))];
  const then = kind === "tuck" ? column(target) : pileOf(parseLayout(applyMove(layout, move)), card);
  return [key("place", column(card)), key(kind, then)];
}

/** @param {string[]} codes */
export const drawKeys = (codes) => codes.map((code) => h("kbd", { class: "key" }, keyLabel(code)));

/** @param {string} layout @param {CardMove} move */
export function moveInWords(layout, move) {
  const [kind, card, target] = move;
  return t(`hint.${kind}`, {
    face: faceInWords(spotOf(layout, card).face),
    under: target && faceInWords(spotOf(layout, target).face),
    pile: spotOf(applyMove(layout, move), card).pile + 1,
  });
}
