/** Draws a row's state. Cards move by transform alone, so the compositor does the work. */

import { drawFace } from "../art/faces.js";
import { h } from "../dom.js";
import { carriedTo, dropOf } from "./fingers.js";
import { lean, ROW_WIDTH, spots } from "./geometry.js";
import { applyMove, cardOf, facesOf, parseLayout } from "./moves.js";

/** A passive row's tucked cards need no room for a finger. */
const PASSIVE_PEEK = 0.5;
const SUNK = 0.5;
const SCALES = { tucked: 0.86, lifted: 1.14, sinking: 0.8, target: 1.08, teammates: 0.84 };

/** A card with both its sides. @param {number} card @param {"button" | "span"} tag */
export function buildCard(card, tag) {
  const sides = facesOf(card).map((face) => h("span", { class: "rapido-side" }, drawFace(face)));
  return h(tag, { class: "rapido", "data-card": card }, h("span", { class: "rapido-body" }, sides));
}

/** @param {HTMLElement} el @param {number} x @param {number} y */
function put(el, x, y, scale = 1) {
  el.style.transform = `translate(${(x * 100).toFixed(1)}%, ${(y * 100).toFixed(1)}%) scale(${scale.toFixed(2)})`;
}

/** Keep something `width` wide inside the row. @param {number} x @param {number} width */
function inside(x, width) {
  const limit = (ROW_WIDTH - width) / 2;
  return Math.max(-limit, Math.min(limit, x));
}

/**
 * @param {import("./row.js").RowState} state
 * @param {HTMLElement[]} cards 1 to 4
 * @param {HTMLElement[]} markers for each card, the sign of where it would land; none in a passive row
 */
export function paintRow({ layout, held, picked, grips }, cards, markers) {
  const piles = parseLayout(layout);
  const carried = [...grips.values()].map((grip) => {
    const drop = dropOf(piles, grip);
    return { grip, drop: drop && applyMove(layout, drop.move) !== layout ? drop : null };
  });
  const drops = carried.flatMap(({ drop }) => drop ?? []);
  const gap = drops.find(({ move }) => move[0] === "place");

  for (const { face, pile, depth, x, y } of spots(piles, markers.length ? 1 : PASSIVE_PEEK)) {
    const card = cardOf(face);
    const el = cards[card - 1];
    const { grip, drop } = carried.find(({ grip }) => grip.card === card) ?? {};
    const sinking = drop?.move[0] === "tuck";
    const target = !grip && !depth && drops.some((aim) => aim.move[0] === "tuck" && aim.pile === pile);
    const lifted = Boolean(grip) || picked === card;
    const states = {
      "picture-up": face !== String(card),
      tucked: depth > 0 && !lifted,
      teammates: !held.includes(card),
      held: held.length < cards.length && held.includes(card),
      dragged: Boolean(grip?.farthest),
      lifted,
      target,
    };
    for (const [name, on] of Object.entries(states)) el.classList.toggle(name, on);
    el.style.zIndex = String(sinking ? 1 : lifted ? 9 : 5 - depth);

    const at = grip && carriedTo(grip);
    // Behind its target, a card dips until it peeks out as it will when dropped.
    el.style.translate = at && sinking && at.y < SUNK ? `0 ${(SUNK - Math.round(at.y * 4) / 4) * 100}%` : "";
    if (at) put(el, inside(at.x, 0.9), at.y, sinking ? SCALES.sinking : SCALES.lifted);
    else if (lifted) put(el, x, y - 0.2, SCALES.lifted);
    else if (target) put(el, x, y - 0.16, SCALES.target);
    else {
      const scale = (depth ? SCALES.tucked : 1) * (states.teammates || gap ? SCALES.teammates : 1);
      put(el, inside(x + (gap ? lean(piles, gap, pile) : 0), scale), y, scale);
    }

    const marker = markers[card - 1];
    if (marker && marker.dataset.drop !== (drop?.move[0] ?? "")) marker.dataset.drop = drop?.move[0] ?? "";
    if (marker && drop) put(marker, inside(drop.x, 0.3), 0);
  }
}
