/** What a Tornado card asks for, laid out left to right. */

import { drawFace } from "../../art/faces.js";
import { drawIcon } from "../../art/icons.js";
import { imageSpots } from "../../cards/tornado.js";
import { faceInWords } from "../../cards/words.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { animate } from "../../ui/motion.js";

const FLIGHT_MS = 650;

/** @param {string[]} faces @param {string} [trap] a face to show crossed out */
export function drawAnswer(faces, trap) {
  const label = t("learn.answer", { faces: faces.map(faceInWords).join(", ") });
  return h(
    "div",
    { class: "answer-faces", role: "img", "aria-label": label },
    faces.map((face) =>
      h("span", null, drawFace(face), trap && h("i", { class: "mark yes" }, drawIcon("check"))),
    ),
    trap && h("span", { class: "trap" }, drawFace(trap), h("i", { class: "mark no" }, drawIcon("close"))),
  );
}

/**
 * Fly the faces out of the spiral into their places, centre first: reading order, without a word.
 * @param {HTMLElement} answer @param {Element} card @param {{angle?: number, clockwise?: boolean}} drawing
 */
export function unwind(answer, card, { angle = 0, clockwise = true }) {
  const from = card.getBoundingClientRect();
  imageSpots(answer.children.length, angle, clockwise).forEach(([x, y], index) => {
    const face = answer.children[index];
    const to = face.getBoundingClientRect();
    const dx = from.left + from.width * (0.5 + x / 200) - to.left - to.width / 2;
    const dy = from.top + from.height * (0.5 + y / 200) - to.top - to.height / 2;
    const onCard = `translate(${dx}px, ${dy}px) scale(${(from.width * 0.3) / to.width})`;
    const keyframes = [
      { transform: onCard, opacity: 0 },
      { transform: `${onCard} scale(1.35)`, opacity: 1, offset: 0.6 },
      { transform: "none", opacity: 1 },
    ];
    animate(face, keyframes, FLIGHT_MS * 2, (index + 0.5) * FLIGHT_MS);
  });
}
