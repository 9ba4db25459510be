/** The illustrated rules. What the printed rules leave open is marked as our ruling. */

import { drawAvatar } from "../../art/avatars.js";
import { drawFace } from "../../art/faces.js";
import { drawHand } from "../../art/hand.js";
import { drawIcon } from "../../art/icons.js";
import { CARDS, facesOf } from "../../cards/moves.js";
import { createRow } from "../../cards/row.js";
import { spiceLesson } from "../../cards/spice-lesson.js";
import { drawBack, drawTornado } from "../../cards/tornado.js";
import { cardInWords, colouredFaceInWords } from "../../cards/words.js";
import { openDialog } from "../../ui/dialog.js";
import { h, loadCss } from "../../ui/dom.js";
import { t } from "../../ui/language.js";

await loadCss("features/learn/learn.css");

/** @param {string} label @param {import("../../ui/dom.js").Child[]} children */
const labelled = (label, ...children) => h("span", { role: "img", "aria-label": label }, ...children);

/** @param {Node[]} pictures */
const strip = (...pictures) =>
  h(
    "div",
    { class: "rules-strip" },
    pictures.map((art) => h("span", null, art)),
  );

/** @param {string} layout */
function row(layout) {
  const { el, show } = createRow({ hooks: false });
  show(layout);
  return el;
}

/** A Tornado card and a row that answers it. @param {string} card @param {string} layout */
function example(card, layout, angle = 0) {
  const tornado = labelled(cardInWords(card), drawTornado({ card, angle }));
  return h("div", { class: "rules-example" }, tornado, drawIcon("down"), row(layout));
}

/** @param {string} kind @param {string} before @param {string} after */
function move(kind, before, after) {
  return h(
    "div",
    { class: "rules-move" },
    h("p", null, t(`rules.moves.${kind}`)),
    row(before),
    drawIcon("next"),
    row(after),
  );
}

/** @param {number} card */
function bothSides(card) {
  const faces = facesOf(card);
  return labelled(faces.map(colouredFaceInWords).join("; "), faces.map(drawFace));
}

/** Each section's pictures. Its words are `rules.NAME`, `.title` and `.ruling`. @type {Record<string, () => Node | Node[]>} */
const SECTIONS = {
  cards: () => strip(...CARDS.map(bothSides)),
  spiral: () => example("2 chicken 3 chili", "2 chicken 3 chili", 20),
  tuck: () => example("skull 1", "skull/4 1/cactus", 30),
  pedro: () => example("pedro:green", "cactus/1/3/4"),
  moves: () => [
    move("flip", "1 2 3 4", "1 cactus 3 4"),
    move("place", "1 2 3 4", "3 1 2 4"),
    move("tuck", "1 2 3 4", "1 2 3/4"),
  ],
  slap: () => strip(drawHand(0), drawHand(1), drawHand(2)),
  winning: () => strip(drawBack(), drawBack(), drawBack()),
  spicy: () => /** @type {const} */ (["hand", "sombrero", "reverse"]).map(spiceLesson),
  teams: () => strip(drawAvatar(0), drawAvatar(1), drawAvatar(2), drawAvatar(3)),
};

export function openRules() {
  const sections = Object.entries(SECTIONS).map(([name, pictures]) =>
    h(
      "section",
      null,
      h("h3", null, t(`rules.${name}.title`)),
      pictures(),
      h("p", null, t(`rules.${name}`)),
      h("p", { class: "ruling" }, h("b", null, t("rules.ruling")), " ", t(`rules.${name}.ruling`)),
    ),
  );
  return openDialog(
    { title: t("rules.title"), className: "rules" },
    h("p", { class: "rules-lead" }, t("rules.lead")),
    sections,
    h("p", { class: "muted" }, t("rules.credit")),
  );
}
