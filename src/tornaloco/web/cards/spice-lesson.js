/** A spice at a glance. */

import { drawIcon } from "../art/icons.js";
import { picture } from "../art/paper.js";
import { drawSpice, SPICE_ART } from "../art/spices.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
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
