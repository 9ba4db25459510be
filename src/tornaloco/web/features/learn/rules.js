/** The illustrated rules. What the printed rules leave open is marked as our ruling, and house rules as such. */

import { drawAvatar } from "../../art/avatars.js";
import { drawFace } from "../../art/faces.js";
import { drawHand } from "../../art/hand.js";
import { drawIcon } from "../../art/icons.js";
import { CARDS, facesOf } from "../../cards/moves.js";
import { createRow } from "../../cards/row.js";
import { spiceLesson } from "../../cards/spice-lesson.js";
import { drawBack, drawTornado } from "../../cards/tornado.js";
import { cardInWords, colouredFaceInWords } from "../../cards/words.js";
import { rulesInForce } from "../../house-rules/presets.js";
import { changeInWords, changesIn, same } from "../../house-rules/table.js";
import { PRESETS, PRINTED } from "../../net/constants.js";
import { openDialog } from "../../ui/dialog.js";
import { h, render } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import "./learn.css";

/** @import {Ruleset} from "../../net/protocol.js" */

const SAMPLE_ROWS = {
  both: ["2", "chicken", "3", "chili"],
  numbers: ["2", "1", "3", "4"],
  pictures: ["cactus", "chicken", "skull", "chili"],
};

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

/** A spiral that these rules could deal, and its answer. @param {Ruleset} rules */
function spiralExample({ faces, images: [, most] }) {
  const row = SAMPLE_ROWS[faces];
  const layout = [...row.slice(0, most - 1), row.slice(most - 1).join("/")].join(" ");
  return example(row.slice(0, most).join(" "), layout, 20);
}

/** Those in force or, in a game with none, those that a spicy game has. @param {Ruleset} rules */
const spicesOf = ({ spices }) => (spices.length ? spices : PRESETS.spicy.spices);

/**
 * A section's words are `rules.NAME`, `.title` and `.ruling`, and then those of `more` and `moreRulings`.
 * A sentence has a key of its own where a house rule replaces it.
 * @typedef {object} Section
 * @property {(rules: Ruleset) => Node | Node[]} pictures
 * @property {string[]} [more]
 * @property {(rules: Ruleset) => string[]} [moreRulings]
 */

/** @type {Record<string, Section>} */
const SECTIONS = {
  cards: { pictures: () => strip(...CARDS.map(bothSides)) },
  spiral: { pictures: spiralExample },
  tuck: { pictures: () => example("skull 1", "skull/4 1/cactus", 30) },
  pedro: { pictures: () => example("pedro:green", "cactus/1/3/4") },
  moves: {
    pictures: () => [
      move("flip", "1 2 3 4", "1 cactus 3 4"),
      move("place", "1 2 3 4", "3 1 2 4"),
      move("tuck", "1 2 3 4", "1 2 3/4"),
    ],
  },
  slap: {
    pictures: () => strip(drawHand(0), drawHand(1), drawHand(2)),
    more: ["rules.slap.penalty"],
    moreRulings: () => ["rules.slap.ruling.closing"],
  },
  winning: { pictures: () => strip(drawBack(), drawBack(), drawBack()), more: ["rules.winning.deck"] },
  spicy: {
    pictures: (rules) => spicesOf(rules).map(spiceLesson),
    moreRulings: (rules) => spicesOf(rules).map((spice) => `spice.${spice}.ruling`),
  },
  teams: {
    pictures: () => strip(drawAvatar(0), drawAvatar(1), drawAvatar(2), drawAvatar(3)),
    moreRulings: () => ["rules.teams.ruling.deck"],
  },
};

const OF_A_TABLE = ["slap", "winning", "teams"];

/** @param {string} className @param {string} label @param {string} text */
const note = (className, label, text) =>
  text !== "" && h("p", { class: className }, h("b", null, label), " ", text);

/** @param {string} name @param {Ruleset} rules */
function section(name, rules) {
  const { pictures, more = [], moreRulings } = SECTIONS[name];
  const replaced = changesIn(rules).flatMap((rule) => rule.replaces ?? []);
  /** @param {string[]} keys */
  const stillTrue = (...keys) => keys.flatMap((key) => (replaced.includes(key) ? [] : t(key))).join(" ");
  const printed = stillTrue(`rules.${name}`, ...more);
  // A spicy game is in the printed rules too.
  const ours = changesIn(rules, {
    ...PRINTED,
    spices: same(rules.spices, PRESETS.spicy.spices) ? rules.spices : [],
  })
    .filter((rule) => rule.section === name)
    .map((rule) => t(`house.${rule.name}.about`, { value: changeInWords(rule, rules) }));
  return h(
    "section",
    null,
    h("h3", null, t(`rules.${name}.title`)),
    printed !== "" && [pictures(rules), h("p", null, printed)].flat(),
    note("ruling house-rule", t("rules.house_rule"), ours.join(" ")),
    note("ruling", t("rules.ruling"), stillTrue(`rules.${name}.ruling`, ...(moreRulings?.(rules) ?? []))),
  );
}

export function openRules(rules = PRINTED) {
  const dialog = openDialog({ title: t("rules.title"), className: "rules" });
  const isCrowd = rules.scoring === "points";
  render(
    dialog.body,
    h("p", { class: "rules-lead" }, t("rules.lead")),
    rulesInForce(rules),
    Object.keys(SECTIONS)
      .filter((name) => !(isCrowd && OF_A_TABLE.includes(name)))
      .map((name) => section(name, rules)),
    isCrowd &&
      h(
        "section",
        null,
        h("h3", null, t("rules.crowd.title")),
        h("p", null, t("crowd.about"), " ", t("rules.crowd")),
      ),
    h("p", { class: "muted" }, t("rules.credit")),
  );
  return dialog;
}
