/** A spice at a glance. It takes no input, so it can stay up while the clock runs. */

import { drawIcon } from "../art/icons.js";
import { picture } from "../art/paper.js";
import { drawSpice, SPICE_ART } from "../art/spices.js";
import { meet } from "../browser/learned.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { readAloud } from "../ui/voice.js";
import { spiceInWords } from "./words.js";
import "./spice-lesson.css";

/** @import {Spice} from "../net/protocol.js" */

/** @param {import("../art/spices.js").Figure} figure */
function drawFigure(figure) {
  if (figure === "arrow") return drawIcon("next");
  const { shapes, look } = figure;
  return h("span", { class: look }, picture(shapes, look === "wide" ? "-52 -20 104 40" : undefined));
}

/** @param {Spice} spice */
export function spiceLesson(spice) {
  return h(
    "div",
    { class: "spice-lesson" },
    h(
      "div",
      null,
      h("span", { class: "spice-lesson-badge" }, drawSpice(spice)),
      h("p", null, h("b", null, t(`spice.${spice}`)), " ", t(`spice.${spice}.effect`)),
      h("span", { class: "spice-sketch" }, SPICE_ART[spice].sketch().map(drawFigure)),
    ),
  );
}

/** The lesson, if one of these has never met the spice. @param {Spice} spice @param {import("../browser/prefs.js").Profile[]} [players] */
export function teachSpice(spice, players = []) {
  if (!meet(spice, players.length ? players : undefined)) return null;
  readAloud(spiceInWords(spice));
  return spiceLesson(spice);
}
