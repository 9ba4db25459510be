/** A spice at a glance. It takes no input, so it can stay up while the clock runs. */

import { drawFace } from "../art/faces.js";
import { drawIcon } from "../art/icons.js";
import { MARIGOLD, moved, oval, PAPER, picture, piece, star } from "../art/paper.js";
import { drawSpice } from "../art/spices.js";
import { meet } from "../browser/learned.js";
import { h, loadCss } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { imageShapes } from "./tornado.js";

await loadCss("cards/spice-lesson.css");

/** Cards in a sketch are blank, so that nobody takes them for the sequence in play. */
const drawBlank = () => picture(piece(oval(0, 0, 16), MARIGOLD, 2), "-20 -20 40 40");

/** Blank cards, the spiral's centre first. @param {1 | -1} direction */
function drawOrder(direction) {
  const cards = [
    moved("translate(-33)", piece(star(10, 12, 17), PAPER, 2), piece(oval(0, 0, 9), MARIGOLD, 2)),
  ];
  cards.push(piece(oval(-2, 0, 11) + oval(21, 0, 9) + oval(41, 0, 7), MARIGOLD, 2));
  return h("span", { class: "wide" }, picture(moved(`scale(${direction} 1)`, ...cards), "-52 -20 104 40"));
}

/** @param {SVGElement} art */
const card = (art, className = "") => h("span", { class: className }, art);

/** @type {Record<string, () => Node[]>} */
const SKETCHES = {
  hand: () => [1, 2, 3].map(() => card(drawBlank(), "hopping")),
  sombrero: () => [
    card(picture(imageShapes("1", true))),
    drawIcon("next"),
    card(drawFace("chicken"), "turning"),
  ],
  reverse: () => [drawOrder(1), drawIcon("next"), drawOrder(-1)],
};

/** @param {string} spice */
export function spiceLesson(spice) {
  return h(
    "div",
    { class: "spice-lesson" },
    h(
      "div",
      null,
      h("span", { class: "spice-lesson-badge" }, drawSpice(spice)),
      h("p", null, h("b", null, t(`spice.${spice}`)), " ", t(`spice.${spice}.effect`)),
      h("span", { class: "spice-sketch" }, SKETCHES[spice]()),
    ),
  );
}

/** The lesson, if this browser has never met the spice. @param {string} spice */
export const teachSpice = (spice) => (meet(spice) ? spiceLesson(spice) : null);
