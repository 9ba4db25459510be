/** The next move, shown three ways: by a finger that acts it out, by its keys, and in words. */

import { faceShapes } from "../art/faces.js";
import { FINGER } from "../art/finger.js";
import { line, moved, oval, PAPER, PINK, patch, picture, piece, tube } from "../art/paper.js";
import { h, svg } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { loop } from "../ui/motion.js";
import { gapX, LINE_FROM_TOP, ROW_WIDTH, spots } from "./geometry.js";
import { KEY_ROWS, keyLabel, keySets } from "./keymap.js";
import { applyMove, cardOf, parseLayout, pileOf, quickTuck } from "./moves.js";
import { faceInWords } from "./words.js";
import "./hint.css";

/** @import {CardMove} from "../net/protocol.js" */

/** The hint is drawn over the row, at this many units to a card. */
const UNITS = 100;
const VIEW = `${(-ROW_WIDTH * UNITS) / 2} ${-LINE_FROM_TOP * UNITS} ${ROW_WIDTH * UNITS} ${ROW_WIDTH * UNITS * 0.4}`;

/** @param {string} shapes */
function group(shapes) {
  return svg("g", null, ...picture(shapes).children);
}

/** @param {{x: number, y: number}} at */
const translated = ({ x, y }, scale = 1) => `translate(${x * UNITS}px, ${y * UNITS}px) scale(${scale})`;

/** @param {string} layout @param {number} card */
const spotOf = (layout, card) => spots(parseLayout(layout)).filter(({ face }) => cardOf(face) === card)[0];

/**
 * A move towards the goal, or null once it is reached. It favours the plainest order (flip, then
 * place, then tuck) over the shortest.
 * @param {string} layout @param {string[]} goal
 * @param {(card: number) => boolean} [isOwn] In a team, a move of the player's own comes first where the order is free.
 * @returns {CardMove | null}
 */
export function suggest(layout, goal, isOwn = () => true) {
  const piles = parseLayout(layout);
  const pick = (/** @type {string[]} */ faces) => faces.find((face) => isOwn(cardOf(face))) ?? faces[0];
  const hidden = pick(goal.filter((face) => !piles.flat().includes(face)));
  if (hidden) return ["flip", cardOf(hidden), 0];

  const tops = piles.map(([top]) => top);
  const wanted = tops.filter((top) => goal.includes(top));
  const astray = goal.findIndex((face, index) => wanted[index] !== face);
  if (astray >= 0) return ["place", cardOf(goal[astray]), wanted[astray] ? cardOf(wanted[astray]) : 0];

  const spare = pick(tops.filter((top) => !goal.includes(top)));
  if (!spare) return null;
  const quick = quickTuck(piles, cardOf(spare));
  return goal.map(cardOf).includes(quick[2]) ? quick : ["tuck", cardOf(spare), cardOf(goal[0])];
}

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
