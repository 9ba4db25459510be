/** A kind of card, acted out on an example. It takes no input, and the room ends it. */

import { drawFace } from "../art/faces.js";
import { drawIcon } from "../art/icons.js";
import { drawSpice, SPICE_ART } from "../art/spices.js";
import { announce, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { readAloud } from "../ui/voice.js";
import { parseTornado, sequenceOf } from "./moves.js";
import { createRow } from "./row.js";
import { drawBack, drawTornado, imageSpots } from "./tornado.js";
import { spiceInWords } from "./words.js";
import "./lesson.css";

/** @import {Lesson, Spice} from "../net/protocol.js" */
/** @typedef {{card: string, spice?: Spice, layouts: string[]}} Example */

const ACTED_MS = 2700;
const ANGLE = 200;

/** The others are the two about the hat. @type {Partial<Record<Lesson, Example>>} */
const EXAMPLES = {
  spiral: {
    card: "skull chili chicken cactus",
    layouts: [
      "cactus chicken skull chili",
      "skull cactus chicken chili",
      "skull chili cactus chicken",
      "skull chili chicken cactus",
    ],
  },
  tuck: { card: "2 1", layouts: ["1 2 3 4", "2 1 3 4", "2 1/3 4", "2 1/3/4"] },
  pedro: { card: "pedro:green", layouts: ["1 2 3 4", "1 cactus 3 4", "cactus/1 3 4", "cactus/1/3/4"] },
  hand: {
    card: "chicken cactus 3 4",
    spice: "hand",
    layouts: ["1 2 3 4", "chicken 2 3 4", "chicken cactus 3 4"],
  },
  reverse: { card: "1 2 3 4", spice: "reverse", layouts: ["1 2 3 4", "4 1 2 3", "4 3 1 2", "4 3 2 1"] },
};

/** @type {Partial<Record<Lesson, string>>} */
const AS_IN_THE_TUTORIAL = { spiral: "tutorial.centre", pedro: "tutorial.pedro" };

/** @param {Lesson} name */
export function lesson(name) {
  const acted = EXAMPLES[name];
  const spice = name === "sombrero" ? name : acted?.spice;
  const rule = spice ? spiceInWords(spice) : t(AS_IN_THE_TUTORIAL[name] ?? `lesson.${name}`);
  const words = name === "sombrero" ? `${rule} ${t("lesson.idle_hat")}` : rule;
  announce(words);
  readAloud(words);
  return h(
    "div",
    { class: "lesson", "data-lesson": name },
    acted ? example(acted) : [hat("sombrero"), hat(null)],
    h("p", null, words),
    h("i", { class: "lesson-left" }),
  );
}

/** One half of the sombrero: the top of the deck, the card, and what they ask for. @param {Spice | null} spice */
function hat(spice) {
  const card = "1^";
  return h(
    "div",
    { class: "lesson-hat", "aria-hidden": true },
    drawBack(spice),
    drawTornado({ card }),
    drawIcon("next"),
    drawFace(sequenceOf({ card, spice })[0]),
  );
}

/** A ring goes along the images in the order of reading, while the row is laid. @param {Example} example */
function example({ card, spice, layouts }) {
  const row = createRow({ hooks: false });
  const spots = imageSpots(parseTornado(card).faces.length, ANGLE, true);
  if (spice && SPICE_ART[spice].inwards) spots.reverse();
  const ring = h("i", { class: "lesson-ring" });
  const el = h(
    "div",
    { class: "lesson-example", "aria-hidden": true },
    h(
      "span",
      { class: "lesson-card" },
      drawTornado({ card, spice, angle: ANGLE }),
      spots.length > 0 && ring,
      spice && h("span", { class: "lesson-symbol" }, drawSpice(spice)),
    ),
    drawIcon("next"),
    h("span", { class: "lesson-row" }, row.el),
  );
  const steps = Math.max(layouts.length, spots.length);

  /** @param {number} step */
  function show(step) {
    const [x, y] = spots[step] ?? spots.at(-1) ?? [0, 0];
    ring.style.transform = `translate(${x * 1.5}%, ${y * 1.5}%)`;
    row.show(layouts[Math.min(step, layouts.length - 1)]);
    if (step + 1 < steps) setTimeout(() => el.isConnected && show(step + 1), ACTED_MS / steps);
  }

  show(0);
  return el;
}
